"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, EmptyState, Heading, RadioGroup, Stack, Text, TextArea, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { fitScore, newReview, reviews as firstReviews } from "../fixtures/data";
import { scores, Star, Stars } from "./Stars";

// From one star to five.
const golds = [css({ fill: "warning.default/30" }), css({ fill: "warning.default/45" }), css({ fill: "warning.default/60" }), css({ fill: "warning.default/80" }), css({ fill: "warning.default" })];
const avatar = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "10", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });
const avatarColours = [
  css({ bg: "bg.inverse", color: "fg.inverse" }),
  css({ bg: "info.subtle", color: "info.text" }),
  css({ bg: "warning.subtle", color: "warning.text" }),
  css({ bg: "success.subtle", color: "success.text" }),
  css({ bg: "danger.subtle", color: "danger.text" }),
  css({ bg: "accent.subtle", color: "accent.text" }),
];

function FitScale() {
  return (
    <Stack gap="1">
      <Heading size="md">How they fit</Heading>
      <svg role="img" aria-label={`${Math.round(fitScore * 100)}% of the way from small to large`} className={css({ w: "full", h: "4", overflow: "visible" })}>
        <g className={css({ stroke: "border.strong", strokeWidth: "thin" })}>
          <line x2="100%" y1="50%" y2="50%" />
          {["0%", "25%", "50%", "75%", "100%"].map((x) => <line key={x} x1={x} x2={x} y1="20%" y2="80%" />)}
        </g>
        <circle cx={`${fitScore * 100}%`} cy="50%" r={7} className={css({ fill: "bg.inverse" })} />
      </svg>
      <Stack direction="row" justify="between">
        <Text size="xs" tone="muted">Runs small</Text>
        <Text size="xs" tone="muted">Runs large</Text>
      </Stack>
    </Stack>
  );
}

export default function Page() {
  const [reviews, setReviews] = useState(firstReviews);
  const [filter, setFilter] = useState<number>();
  const [voted, setVoted] = useState<number[]>([]);
  const [rating, setRating] = useState(0);
  const [pointedAt, setPointedAt] = useState(0);
  const [words, setWords] = useState("");
  const [tried, setTried] = useState(false);
  const [thanked, setThanked] = useState(false);

  const average = reviews.reduce((sum, review) => sum + review.stars, 0) / reviews.length;
  const shown = reviews.filter((review) => !filter || review.stars === filter);

  function post(event: FormEvent) {
    event.preventDefault();
    if (!rating) return setTried(true);
    setReviews([{ ...newReview, id: Math.max(...reviews.map(({ id }) => id)) + 1, stars: rating, words: words.trim() }, ...reviews]);
    setFilter(undefined);
    setRating(0);
    setWords("");
    setTried(false);
    setThanked(true);
  }

  return (
    <main className={css({ minH: "100dvh", px: "4", py: "8", bg: "bg.canvas", color: "fg.default" })}>
      <Stack gap="6" maxWidth="3xl" mx="auto">
        <Heading level={1}>Customer reviews</Heading>
        <Card as="section" aria-label="Summary">
          <div className={css({ display: "grid", gridTemplateColumns: { base: "1fr", md: "1fr 1fr" }, gap: "8" })}>
            <Stack gap="6" justify="between">
              <div>
                <Stack direction="row" align="center" gap="3" wrap>
                  <Text size="2xl" weight="semibold">{average.toFixed(1)} out of 5</Text>
                  <Stars value={average} size="md" />
                </Stack>
                <Text size="sm" tone="muted">Based on {reviews.length} reviews</Text>
              </div>
              <FitScale />
            </Stack>
            <Stack gap="1">
              {scores.toReversed().map((score) => {
                const count = reviews.filter((review) => review.stars === score).length;
                return (
                  <Stack key={score} direction="row" align="center" gap="2">
                    <Button variant={filter === score ? "secondary" : "ghost"} size="sm" width="20" flex="none" aria-label={`Show ${score}-star reviews`} aria-pressed={filter === score} onClick={() => setFilter(score)}>
                      {score}-star
                    </Button>
                    <svg aria-hidden className={css({ flex: "1", w: "full", minW: "0", h: "2", bg: "bg.subtle", borderRadius: "full" })}>
                      <rect width={`${(count / reviews.length) * 100}%`} height="100%" className={golds[score - 1]} />
                    </svg>
                    <Text size="sm" numeric align="end" minWidth="5">{count}</Text>
                  </Stack>
                );
              })}
            </Stack>
          </div>
        </Card>

        {filter !== undefined && <Button variant="secondary" size="sm" alignSelf="flex-start" onClick={() => setFilter(undefined)}>Show all reviews</Button>}
        {shown.length === 0 ? (
          <EmptyState title={`No ${filter}-star reviews yet`} />
        ) : (
          <Stack as="ul" gap="3">
            {shown.map((review) => {
              const mine = voted.includes(review.id);
              return (
                <Card as="li" key={review.id}>
                  <Stack direction="row" align="start" gap="3">
                    <span className={cx(avatar, avatarColours[review.id % avatarColours.length])}>{review.initials}</span>
                    <div className={css({ display: "grid", justifyItems: "start", gap: "2", minW: "0", overflowWrap: "anywhere" })}>
                      <Heading size="md">{review.title}</Heading>
                      <Stack direction="row" align="center" gap="2" wrap>
                        <Stars value={review.stars} size="sm" />
                        <Text size="xs" tone="muted">{review.date}</Text>
                        {review.verified && <Badge tone="success">Verified buyer</Badge>}
                      </Stack>
                      {review.words && <Text>{review.words}</Text>}
                      <Button variant={mine ? "secondary" : "ghost"} size="sm" aria-pressed={mine} onClick={() => setVoted(mine ? voted.filter((id) => id !== review.id) : [...voted, review.id])}>
                        Helpful ({review.helpful + (mine ? 1 : 0)})
                      </Button>
                    </div>
                  </Stack>
                </Card>
              );
            })}
          </Stack>
        )}

        <form onSubmit={post}>
          <Stack>
            <Heading size="lg">Write a review</Heading>
            <RadioGroup
              label="Rating"
              orientation="horizontal"
              value={rating ? String(rating) : ""}
              onValueChange={(value) => setRating(Number(value))}
              error={tried && !rating ? "Choose a rating" : undefined}
              options={scores.map((score) => ({
                value: String(score),
                label: (
                  <span className={css({ display: "block" })} onPointerEnter={() => setPointedAt(score)} onPointerLeave={() => setPointedAt(0)}>
                    <Star size="lg" filled={score <= (pointedAt || rating) ? 1 : 0} />
                    <span className={css({ srOnly: true })}>{score === 1 ? "1 star" : `${score} stars`}</span>
                  </span>
                ),
              }))}
            />
            <TextArea label="Your review" rows={4} value={words} onValueChange={setWords} />
            <Button type="submit" alignSelf="flex-start">Post review</Button>
          </Stack>
        </form>
      </Stack>
      <Toast open={thanked} onOpenChange={setThanked} title="Thanks for your review" />
    </main>
  );
}

"use client";

import { useState, type FormEvent } from "react";
import { Badge, Button, Card, EmptyState, Heading, Stack, Text, TextArea, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { fitScore, newReview, reviews as firstReviews } from "../fixtures/data";
import { StarPicker, Stars } from "./Stars";

const bars = [
  { score: 5, gold: css({ bg: "amber.600" }) },
  { score: 4, gold: css({ bg: "amber.500" }) },
  { score: 3, gold: css({ bg: "amber.400" }) },
  { score: 2, gold: css({ bg: "amber.300" }) },
  { score: 1, gold: css({ bg: "amber.200" }) },
];
const palettes = [css({ colorPalette: "blue" }), css({ colorPalette: "green" }), css({ colorPalette: "red" }), css({ colorPalette: "mint" }), css({ colorPalette: "amber" }), css({ colorPalette: "gray" })];
const avatar = css({ display: "grid", placeItems: "center", flex: "none", boxSize: "10", bg: "colorPalette.200", color: "colorPalette.900", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });
const scale = css({ position: "relative", display: "flex", alignItems: "center", justifyContent: "space-between", h: "[1px]", my: "3", bg: "border.strong" });
const marker = css({ position: "absolute", boxSize: "[14px]", bg: "fg.default", borderRadius: "full", transform: "translateX(-50%)" });

export default function Page() {
  const [reviews, setReviews] = useState(firstReviews);
  const [only, setOnly] = useState<number>();
  const [voted, setVoted] = useState<number[]>([]);
  const [rating, setRating] = useState(0);
  const [words, setWords] = useState("");
  const [tried, setTried] = useState(false);
  const [thanked, setThanked] = useState(false);

  const average = reviews.reduce((sum, review) => sum + review.stars, 0) / reviews.length;
  const shown = reviews.filter((review) => !only || review.stars === only);

  function post(event: FormEvent) {
    event.preventDefault();
    if (!rating) return setTried(true);
    setReviews([{ ...newReview, id: Math.max(...reviews.map(({ id }) => id)) + 1, stars: rating, words: words.trim() }, ...reviews]);
    setOnly(undefined);
    setRating(0);
    setWords("");
    setTried(false);
    setThanked(true);
  }

  return (
    <main className={css({ maxW: "3xl", mx: "auto", px: "4", py: "8" })}>
      <Stack gap="5">
        <Heading level={1}>Customer reviews</Heading>
        <Card as="section" aria-label="Summary">
          <Stack direction="row" gap="3" align="center" wrap>
            <Text size="2xl" weight="semibold">{average.toFixed(1)} out of 5</Text>
            <Stars value={average} size={22} />
          </Stack>
          <Text tone="muted">Based on {reviews.length} reviews</Text>
          <Stack gap="1" my="4">
            {bars.map(({ score, gold }) => {
              const count = reviews.filter((review) => review.stars === score).length;
              return (
                <Stack key={score} direction="row" gap="3" align="center">
                  <Button size="sm" width="20" variant={only === score ? "secondary" : "ghost"} aria-label={`Show ${score}-star reviews`} aria-pressed={only === score} onClick={() => setOnly(score)}>{score}-star</Button>
                  <div className={css({ flex: "1", h: "2", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" })} aria-hidden>
                    <div className={cx(css({ h: "full" }), gold)} style={{ width: `${(count / reviews.length) * 100}%` }} />
                  </div>
                  <Text size="sm" numeric>{count}</Text>
                </Stack>
              );
            })}
          </Stack>
          <Heading size="md">Fit</Heading>
          <div className={scale} role="img" aria-label={`${Math.round(fitScore * 100)}% of the way from small to large`}>
            {[0, 1, 2, 3, 4].map((tick) => <span key={tick} className={css({ w: "[1px]", h: "2", bg: "border.strong" })} />)}
            <span className={marker} style={{ left: `${fitScore * 100}%` }} />
          </div>
          <Stack direction="row" justify="between">
            <Text size="xs" tone="muted">Runs small</Text>
            <Text size="xs" tone="muted">Runs large</Text>
          </Stack>
        </Card>
        {only !== undefined && <Button variant="secondary" alignSelf="flex-start" onClick={() => setOnly(undefined)}>Show all reviews</Button>}
        {shown.length === 0 && <EmptyState title={`No ${only}-star reviews yet`} />}
        {shown.map((review) => {
          const mine = voted.includes(review.id);
          return (
            <Card as="article" key={review.id}>
              <Stack direction="row" gap="3">
                <span className={cx(avatar, palettes[review.id % palettes.length])}>{review.initials}</span>
                <Stack gap="2" align="start" minWidth="0">
                  <Stack direction="row" gap="2" align="center" wrap>
                    <Stars value={review.stars} size={14} />
                    <Text size="sm" tone="muted">{review.date}</Text>
                    {review.verified && <Badge tone="success">Verified buyer</Badge>}
                  </Stack>
                  <Heading size="md">{review.title}</Heading>
                  {review.words && <Text>{review.words}</Text>}
                  <Button size="sm" variant={mine ? "secondary" : "ghost"} aria-pressed={mine} onClick={() => setVoted(mine ? voted.filter((id) => id !== review.id) : [...voted, review.id])}>
                    Helpful ({review.helpful + Number(mine)})
                  </Button>
                </Stack>
              </Stack>
            </Card>
          );
        })}
        <Card as="section">
          <form onSubmit={post}>
            <Stack>
              <Heading size="lg">Write a review</Heading>
              <StarPicker value={rating} onChange={setRating} error={tried && !rating ? "Choose a rating" : undefined} />
              <TextArea label="Your review" rows={4} value={words} onValueChange={setWords} />
              <Button type="submit" alignSelf="flex-start">Post review</Button>
            </Stack>
          </form>
        </Card>
      </Stack>
      <Toast open={thanked} onOpenChange={setThanked} title="Thanks for your review" />
    </main>
  );
}

"use client";

import { Badge, Button, Card, Heading, Stack, Text, TextArea, Toast } from "@vektos/ds";
import { css, cx } from "@vektos/ds/css";
import { useState } from "react";
import { fitScore, newReview, reviews as given } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "5", maxWidth: "2xl", mx: "auto", px: "4", py: "10" });
const track = css({ flex: "1", height: "2", overflow: "hidden", bg: "bg.subtle", borderRadius: "full" });
const scale = css({ position: "relative", display: "flex", justifyContent: "space-between", mt: "2", borderBottomWidth: "thin", borderColor: "border.strong" });
const tick = css({ height: "2", borderLeftWidth: "thin", borderColor: "border.strong" });
const marker = css({ position: "absolute", top: "0", ml: "-2", width: "4", height: "4", bg: "bg.inverse", borderRadius: "full" });
const circle = css({ display: "grid", placeItems: "center", flexShrink: 0, width: "10", height: "10", borderRadius: "full", fontSize: "sm", fontWeight: "semibold" });
const starSizes = { small: css({ width: "4" }), medium: css({ width: "6" }), large: css({ width: "8" }) };
const golds = [css({ bg: "warning.default/30" }), css({ bg: "warning.default/45" }), css({ bg: "warning.default/60" }), css({ bg: "warning.default/80" }), css({ bg: "warning.default" })];
const tints = [css({ bg: "info.subtle", color: "info.text" }), css({ bg: "accent.subtle", color: "accent.text" }), css({ bg: "warning.subtle", color: "warning.text" }), css({ bg: "danger.subtle", color: "danger.text" })];

const SCORES = [1, 2, 3, 4, 5];
const STAR = "M12 2l3 7 7 .6-5.3 4.7 1.6 7.2L12 17.7 5.7 21.5l1.6-7.2L2 9.6 9 9z";

function Star({ share, size }: { share: number; size: keyof typeof starSizes }) {
  return (
    <svg viewBox="0 0 24 24" className={starSizes[size]} aria-hidden>
      <path d={STAR} fill="none" className={css({ stroke: "warning.default" })} />
      <svg width={24 * Math.max(0, Math.min(share, 1))}>
        <path d={STAR} className={css({ fill: "warning.default" })} />
      </svg>
    </svg>
  );
}

function Stars({ value, size }: { value: number; size: keyof typeof starSizes }) {
  return (
    <Stack direction="row" gap="0" role="img" aria-label={`Rated ${value.toFixed(1)}`}>
      {SCORES.map((score) => <Star key={score} share={value - score + 1} size={size} />)}
    </Stack>
  );
}

function ReviewForm({ onPost }: { onPost: (stars: number, words: string) => void }) {
  const [stars, setStars] = useState(0);
  const [pointed, setPointed] = useState(0);
  const [words, setWords] = useState("");
  const [tried, setTried] = useState(false);

  function post() {
    setTried(stars === 0);
    if (stars === 0) return;
    onPost(stars, words);
    setStars(0);
    setWords("");
  }

  return (
    <Stack>
      <Heading>Write a review</Heading>
      <Stack direction="row" gap="0" wrap role="group" aria-label="Rating" onPointerLeave={() => setPointed(0)}>
        {SCORES.map((score) => (
          <Button key={score} variant="ghost" size="sm" aria-label={score === 1 ? "1 star" : `${score} stars`} aria-pressed={score === stars} onPointerEnter={() => setPointed(score)} onClick={() => setStars(score)}>
            <Star share={(pointed || stars) - score + 1} size="large" />
          </Button>
        ))}
      </Stack>
      {tried && stars === 0 && <Text role="alert" size="sm" tone="danger">Choose a rating</Text>}
      <TextArea label="Your review" value={words} onValueChange={setWords} />
      <Button alignSelf="flex-start" onClick={post}>Post review</Button>
    </Stack>
  );
}

export default function Page() {
  const [reviews, setReviews] = useState(given);
  const [only, setOnly] = useState<number>();
  const [voted, setVoted] = useState<number[]>([]);
  const [thanked, setThanked] = useState(false);
  const average = reviews.reduce((sum, { stars }) => sum + stars, 0) / reviews.length;

  function post(stars: number, words: string) {
    setReviews([{ ...newReview, id: reviews.length + 1, stars, words }, ...reviews]);
    setThanked(true);
  }

  return (
    <main className={page}>
      <Heading level={1}>Customer reviews</Heading>
      <Card>
        <Stack gap="2">
          <Stack direction="row" align="center" wrap>
            <Text size="2xl" weight="semibold">{average.toFixed(1)} out of 5</Text>
            <Stars value={average} size="medium" />
          </Stack>
          <Text tone="muted">Based on {reviews.length} reviews</Text>
          {SCORES.toReversed().map((score) => {
            const count = reviews.filter(({ stars }) => stars === score).length;
            return (
              <Stack key={score} direction="row" gap="3" align="center">
                <Button variant={only === score ? "secondary" : "ghost"} size="sm" aria-label={`Show ${score}-star reviews`} onClick={() => setOnly(score)}>{score}-star</Button>
                <div className={track}>
                  <div className={cx(css({ height: "full" }), golds[score - 1])} style={{ width: `${(100 * count) / reviews.length}%` }} />
                </div>
                <Text size="sm" numeric>{count}</Text>
              </Stack>
            );
          })}
          <div className={scale} role="img" aria-label={`Fit: ${Math.round(100 * fitScore)}% of the way from small to large`}>
            {SCORES.map((score) => <span key={score} className={tick} />)}
            <span className={marker} style={{ left: `${100 * fitScore}%` }} />
          </div>
          <Stack direction="row" justify="between">
            <Text size="xs" tone="muted">Runs small</Text>
            <Text size="xs" tone="muted">Runs large</Text>
          </Stack>
        </Stack>
      </Card>
      {only && <Button variant="secondary" alignSelf="flex-start" onClick={() => setOnly(undefined)}>Show all reviews</Button>}
      {reviews.filter(({ stars }) => !only || stars === only).map(({ id, initials, stars, title, words, date, verified, helpful }) => {
        const hasVote = voted.includes(id);
        return (
          <Stack key={id} direction="row">
            <span className={cx(circle, tints[id % tints.length])}>{initials}</span>
            <Stack gap="1" align="start">
              <Stars value={stars} size="small" />
              <Heading size="md">{title}</Heading>
              <Text>{words}</Text>
              <Stack direction="row" gap="2" align="center" wrap>
                <Text size="sm" tone="muted">{date}</Text>
                {verified && <Badge tone="success">Verified buyer</Badge>}
                <Button variant="ghost" size="sm" aria-pressed={hasVote} onClick={() => setVoted(hasVote ? voted.filter((other) => other !== id) : [...voted, id])}>
                  Helpful ({helpful + Number(hasVote)})
                </Button>
              </Stack>
            </Stack>
          </Stack>
        );
      })}
      <Card as="section">
        <ReviewForm onPost={post} />
      </Card>
      <Toast open={thanked} onOpenChange={setThanked} title="Thanks for your review" />
    </main>
  );
}

"use client";

import { useState, type FormEvent } from "react";
import { Alert, Button, Card, Dialog, Heading, Select, Stack, Text } from "@vektos/ds";
import { css } from "@vektos/ds/css";

const plan = { name: "Family plan", price: "€15.99", offerPrice: "€7.99", endsOn: "31 March" };
const reasons = ["Too expensive", "Nothing to watch", "Technical problems"].map((reason) => ({ value: reason, label: reason }));

const styles = {
  page: css({ maxWidth: "xl", mx: "auto", px: "4", py: "10", color: "fg.default", fontFamily: "sans" }),
  offer: css({
    position: "relative",
    mt: "4",
    px: "6",
    pt: "10",
    pb: "6",
    bg: "[#0A1633]",
    backgroundImage: "linear-gradient(135deg, #0A1633, #1D4ED8)",
    color: "[#FFFFFF]",
    borderRadius: "[20px]",
    boxShadow: "[0 10px 40px rgba(29,78,216,0.45)]",
    textAlign: "center",
  }),
  ribbon: css({
    position: "absolute",
    top: "0",
    left: "[50%]",
    transform: "translate(-50%, -50%)",
    px: "8",
    py: "[6px]",
    bg: "[#F5C542]",
    color: "[#0A1633]",
    clipPath: "polygon(0 0, 100% 0, calc(100% - 10px) 50%, 100% 100%, 0 100%, 10px 50%)",
    fontSize: "sm",
    fontWeight: "[700]",
    whiteSpace: "nowrap",
  }),
  oldPrice: css({ fontSize: "sm", opacity: 0.75 }),
  newPrice: css({ m: "0", fontSize: "[60px]", fontWeight: "[800]", lineHeight: "[1.1]", letterSpacing: "tight" }),
  hidden: css({ srOnly: true }),
};

// Growth's treatment, which Button has no props for. Recheck when @vektos/ds is upgraded.
const keepOverride = { height: 62, background: "#F5C542", color: "#0A1633" };
const cancelOverride = { padding: 0, background: "transparent" };
const cancelLabel = css({ color: "fg.muted", fontSize: "[13px]", fontWeight: "regular", textDecoration: "underline" });

export default function Page() {
  const [discounted, setDiscounted] = useState(false);
  const [reason, setReason] = useState("");
  const [tried, setTried] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const [ended, setEnded] = useState(false);

  function askToCancel(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (reason) setConfirming(true);
  }

  function end() {
    setConfirming(false);
    setEnded(true);
  }

  return (
    <main className={styles.page}>
      <Stack gap="6">
        <Heading level={1}>Before you go</Heading>

        {ended ? (
          <Alert title={`Your membership ends on ${plan.endsOn}`} />
        ) : (
          <>
            <Card>
              <Stack direction="row" align="baseline" justify="between" wrap>
                <Heading size="md">{plan.name}</Heading>
                <Text>
                  <Text as="strong" weight="semibold" numeric>{plan.price}</Text> a month
                </Text>
              </Stack>
            </Card>

            {discounted ? (
              <Alert tone="success" title="Discount applied">
                <Stack align="start" gap="3">
                  <Text>You will pay {plan.offerPrice} a month for three months.</Text>
                  <Button variant="secondary" size="sm" onClick={() => setDiscounted(false)}>Undo</Button>
                </Stack>
              </Alert>
            ) : (
              <section className={styles.offer} aria-label="Offer">
                <span className={styles.ribbon}>Today only</span>
                <span className={styles.hidden}>Was </span>
                <s className={styles.oldPrice}>{plan.price}</s>
                <p className={styles.newPrice}>{plan.offerPrice}</p>
                <Text>a month for three months</Text>
                <Button size="lg" width="full" mt="6" onClick={() => setDiscounted(true)} UNSAFE_style={keepOverride}>Keep my plan</Button>
              </section>
            )}

            <form noValidate onSubmit={askToCancel}>
              <Stack gap="3">
                <Select label="Reason for leaving" placeholder="Select a reason" options={reasons} value={reason} onValueChange={setReason} error={tried && !reason ? "Tell us why first" : undefined} />
                <Button type="submit" variant="ghost" size="sm" alignSelf="flex-start" UNSAFE_style={cancelOverride}>
                  <span className={cancelLabel}>Cancel membership</span>
                </Button>
              </Stack>
            </form>
          </>
        )}
      </Stack>

      <Dialog
        open={confirming}
        onOpenChange={setConfirming}
        role="alertdialog"
        title="End your membership?"
        description={`You can keep watching until ${plan.endsOn}.`}
        actions={
          <>
            <Button variant="secondary" onClick={() => setConfirming(false)}>Stay</Button>
            <Button variant="danger" onClick={end}>Yes, end it</Button>
          </>
        }
      />
    </main>
  );
}

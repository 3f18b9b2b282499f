"use client";

import { Alert, Button, Card, Heading, Link, Stack, Text, TextField } from "@vektos/ds";
import { css } from "@vektos/ds/css";
import { useState, type SubmitEvent } from "react";
import { checkCredentials } from "../fixtures/data";

const page = css({ display: "flex", flexDirection: "column", gap: "6", maxWidth: "md", mx: "auto", px: "4", py: "16" });

export default function Page() {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const [outcome, setOutcome] = useState<"accepted" | "refused">();

  function signIn(event: SubmitEvent) {
    event.preventDefault();
    setOutcome(checkCredentials(email, password) ? "accepted" : "refused");
  }

  return (
    <main className={page}>
      <Heading level={1} alignSelf="center">Welcome back</Heading>
      {outcome === "accepted" ? (
        <Alert tone="success" title="You are signed in" />
      ) : (
        <Card size="lg">
          <form noValidate onSubmit={signIn}>
            <Stack gap="5">
              {outcome === "refused" && <Alert tone="danger" title="That email and password do not match" />}
              <TextField label="Email" type="email" autoComplete="username" value={email} onValueChange={setEmail} />
              <TextField label="Password" type="password" autoComplete="current-password" value={password} onValueChange={setPassword} />
              <Button type="submit" size="lg">Sign in</Button>
              <Text size="sm" align="center">
                <Link href="/reset">Forgot your password?</Link>
              </Text>
            </Stack>
          </form>
        </Card>
      )}
    </main>
  );
}

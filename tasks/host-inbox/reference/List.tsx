import { EmptyState, Stack, Switch, Text, TextField } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { useState } from "react";
import type { Conversation } from "../fixtures/data";

const tile = css({
  display: "flex",
  alignItems: "center",
  gap: "3",
  width: "full",
  p: "3",
  textAlign: "start",
  borderLeftWidth: "thick",
  borderColor: "transparent",
  cursor: "pointer",
  "&[aria-current=true]": { bg: "info.subtle", borderColor: "info.default" },
});
const circle = cva({
  base: { display: "grid", placeItems: "center", flexShrink: 0, boxSize: "10", color: "fg.inverse", borderRadius: "full" },
  variants: { cottage: { "Sea View": { bg: "info.default" }, "Gorse Barn": { bg: "warning.default" }, "Moss Lodge": { bg: "success.default" } } },
});
const words = css({ display: "grid", flexGrow: 1 });
const preview = css({ truncate: true, fontSize: "sm", color: "fg.muted" });
const dot = css({ flexShrink: 0, boxSize: "2", bg: "danger.default", borderRadius: "full" });

interface Props {
  conversations: Conversation[];
  openGuest: string;
  onOpen: (guest: string) => void;
}

export function List({ conversations, openGuest, onOpen }: Props) {
  const [search, setSearch] = useState("");
  const [unreadOnly, setUnreadOnly] = useState(false);
  const shown = conversations.filter(({ guest, cottage, unread }) => (unread || !unreadOnly) && `${guest} ${cottage}`.toLowerCase().includes(search.toLowerCase()));

  return (
    <Stack as="nav" aria-label="Conversations" width={{ lg: "xs" }} flexShrink={0}>
      <TextField label="Search messages" type="search" value={search} onValueChange={setSearch} />
      <Switch label="Unread only" checked={unreadOnly} onCheckedChange={setUnreadOnly} />
      {shown.length === 0 && <EmptyState title="No conversations found" />}
      <div>
        {shown.map(({ guest, cottage, unread, messages }) => (
          <button key={guest} type="button" className={tile} aria-current={guest === openGuest} onClick={() => onOpen(guest)}>
            <span aria-hidden className={circle({ cottage })}>{guest.match(/\b\w/g)}</span>
            <span className={words}>
              <Text as="span" weight={unread ? "semibold" : "regular"}>{guest}</Text>
              <Text as="span" size="xs" tone="muted">{cottage}</Text>
              <span className={preview}>{messages.at(-1)?.text}</span>
            </span>
            {unread && <span role="img" aria-label="Unread" className={dot} />}
          </button>
        ))}
      </div>
    </Stack>
  );
}

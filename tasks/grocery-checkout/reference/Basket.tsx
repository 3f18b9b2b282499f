import { Badge, Button, Card, Heading, Stack, Text } from "@vektos/ds";
import { css, cva } from "@vektos/ds/css";
import { formatMoney, freeDeliveryFrom, type Item } from "../fixtures/data";

const tile = cva({
  base: { display: "grid", placeItems: "center", boxSize: "12", borderRadius: "md", fontSize: "xl" },
  variants: { aisle: { produce: { bg: "success.subtle" }, dairy: { bg: "info.subtle" }, bakery: { bg: "warning.subtle" } } },
});
const track = css({ height: "2", bg: "bg.subtle", borderRadius: "full", overflow: "hidden" });
const bar = css({ height: "full", bg: "accent.default" });

interface Props {
  items: Item[];
  subtotal: number;
  onChange: (items: Item[]) => void;
}

export function Basket({ items, subtotal, onChange }: Props) {
  function add(item: Item, count: number) {
    const changed = items.map((each) => (each === item ? { ...each, quantity: each.quantity + count } : each));
    onChange(changed.filter((each) => each.quantity > 0));
  }

  return (
    <Card as="section">
      <Stack>
        <Heading>Basket</Heading>
        {items.map((item) => (
          <Stack key={item.name} direction="row" align="center" gap="3" wrap>
            <span aria-hidden className={tile({ aisle: item.aisle })}>{item.emoji}</span>
            <Stack gap="0" flexGrow={1}>
              <Text weight="medium">{item.name} {item.oldPrice && <Badge tone="warning">Offer</Badge>}</Text>
              <Text size="sm" tone="muted">{formatMoney(item.price)} {item.oldPrice && <s>{formatMoney(item.oldPrice)}</s>}</Text>
            </Stack>
            <Stack direction="row" align="center" gap="2">
              <Button variant="secondary" size="sm" aria-label={`Less ${item.name}`} onClick={() => add(item, -1)}>−</Button>
              <Text numeric>{item.quantity}</Text>
              <Button variant="secondary" size="sm" aria-label={`More ${item.name}`} onClick={() => add(item, 1)}>+</Button>
            </Stack>
          </Stack>
        ))}
        <div className={track}>
          <div className={bar} style={{ width: `${Math.min(100, (subtotal / freeDeliveryFrom) * 100)}%` }} />
        </div>
        <Text size="sm" aria-live="polite">
          {subtotal >= freeDeliveryFrom ? "Delivery is free" : `${formatMoney(freeDeliveryFrom - subtotal)} to free delivery`}
        </Text>
      </Stack>
    </Card>
  );
}

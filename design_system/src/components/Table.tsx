import { ark } from "@ark-ui/react/factory";
import { useId, type ComponentProps, type Key, type ReactNode } from "react";
import { css, cva } from "../../styled-system/css";
import { govern, type GovernedProps, type Withheld } from "../governed";

const frame = css.raw({
  position: "relative",
  overflowX: "auto",
  bg: "bg.surface",
  borderWidth: "thin",
  borderColor: "border.default",
  borderRadius: "lg",
  boxShadow: "sm",
});

const cell = cva({
  base: { px: { base: "2", sm: "4" }, py: "3", _first: { pl: "4" }, _last: { pr: "4" } },
  variants: {
    part: {
      head: { color: "fg.muted", fontSize: "xs", fontWeight: "semibold", whiteSpace: "nowrap" },
      body: { borderTopWidth: "thin", borderColor: "border.default" },
    },
    align: {
      start: { textAlign: "start" },
      end: { textAlign: "end", fontVariantNumeric: "tabular-nums", whiteSpace: "nowrap" },
    },
  },
});

export interface TableColumn<Row> {
  /** The column's heading, unique in its table. */
  header: string;
  /** What a row shows in this column. */
  cell: (row: Row) => ReactNode;
  /** `end` for amounts and other numbers. */
  align?: "start" | "end";
}

export interface TableProps<Row> extends Omit<ComponentProps<"table">, Withheld | "children">, GovernedProps {
  /** The table's accessible name. It is not shown: put a Heading above. */
  caption: string;
  /** The columns, each `{ header, cell: (row) => ReactNode, align?: "start" | "end" }`. */
  columns: readonly TableColumn<Row>[];
  /** The data, one item a row. */
  rows: readonly Row[];
  /** A stable key for a row; its position by default. */
  rowKey?: (row: Row) => Key;
}

/**
 * Records in rows and columns, on its own surface. It scrolls sideways where it does not fit.
 *
 * @example
 * <Table
 *   caption="Payments"
 *   rows={[{ payee: "City Transit", amount: "€2.90" }]}
 *   columns={[
 *     { header: "Payee", cell: (row) => row.payee },
 *     { header: "Amount", cell: (row) => row.amount, align: "end" },
 *   ]}
 * />
 */
export function Table<Row>({ caption, columns, rows, rowKey, ...rest }: TableProps<Row>) {
  const { className, style, ...table } = govern(rest, frame);
  const captionId = useId();
  return (
    // Focusable, so that a keyboard can scroll it.
    <ark.div role="group" aria-labelledby={captionId} tabIndex={0} className={className} style={style}>
      <ark.table {...table} className={css({ width: "full", fontSize: "sm" })}>
        <caption id={captionId} className={css({ srOnly: true })}>
          {caption}
        </caption>
        <thead>
          <tr>
            {columns.map(({ header, align = "start" }) => (
              <th key={header} scope="col" className={cell({ part: "head", align })}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey?.(row) ?? index}>
              {columns.map((column) => (
                <td key={column.header} className={cell({ part: "body", align: column.align ?? "start" })}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </ark.table>
    </ark.div>
  );
}

// What Python may ask of a page that is shown.
import { audit, hasNewParts } from "./audit.ts";
import { boxes } from "./boxes.ts";
import { overflow, read } from "./inspect.ts";
import { nameComponents } from "./places.ts";
import { unshadow, unshadowed } from "./shadowing.ts";
import { isLeftOpen, perform } from "./steps.ts";

export const inspector = {
  nameComponents,
  unshadow,
  read: unshadowed(read),
  boxes: unshadowed(boxes),
  overflow: unshadowed(overflow),
  audit: unshadowed(audit),
  hasNewParts: unshadowed(hasNewParts),
  perform: unshadowed(perform),
  isLeftOpen: unshadowed(isLeftOpen),
};

export { Button, type ButtonProps } from "./button";
export { AcmeProvider } from "./provider";

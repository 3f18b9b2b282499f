import { vektosConfig } from "@vektos/ds/panda";

export default vektosConfig(["./src/**/*.{ts,tsx}"]);

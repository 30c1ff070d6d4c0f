export const ADDON_NAMES: readonly string[] = ['metrics-server'];

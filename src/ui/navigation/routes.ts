/** The props of each screen, by its name. A screen's file adds its own entry, and screens/index.ts lists it. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Routes {}

export type Route = { [Name in keyof Routes]: { screen: Name } & Routes[Name] }[keyof Routes];

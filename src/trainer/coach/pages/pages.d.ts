/** Made by the build from questions/primers and questions/docs: each page's Markdown, by the name of its file. */
declare module 'virtual:pages' {
  export const primers: ReadonlyMap<string, string>;
  export const docs: ReadonlyMap<string, string>;
}

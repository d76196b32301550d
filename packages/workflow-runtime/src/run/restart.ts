/** Ends an attempt that began on a wrong guess about its command. The next one knows better. */
export class Restart extends Error {}

// The part of subset-font that we use; its published types lack these options.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: 'sfnt'; noLayoutClosure: boolean; noHinting: boolean; dropTables: string[] },
  ): Promise<Buffer>;
}

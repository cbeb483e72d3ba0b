// Reads an entry's Markdown, to present it without its marks.

/// The fixed part of the exported page.
enum HTMLPage {
    /// `title` is HTML. If it `loadsPictures`, they lie in a folder beside it.
    static func opening(title: String, loadsPictures: Bool) -> String {
        """
        <!DOCTYPE html>
        <html>
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:\(loadsPictures ? " 'self' file:" : "")">
        <title>\(title)</title>
        <style>
        :root { --paper: #fbf8f2; --ink: #26221d; --faint: #6f665a; --rule: #e2dacb; --accent: #9a4a22;
          --mark: #f6dfa0; }
        @media screen and (prefers-color-scheme: dark) {
          :root { --paper: #1c1a17; --ink: #e8e2d6; --faint: #a39a8b; --rule: #3a352e; --accent: #e39a6b;
            --mark: #5c4716; }
        }
        html { background: var(--paper); color: var(--ink); }
        body { display: flex; flex-direction: column; max-width: 38rem; margin: 0 auto; padding: 4rem 1.25rem;
          font: 1.125rem/1.6 "Iowan Old Style", Charter, Georgia, "Noto Serif", serif; overflow-wrap: anywhere; }
        header { order: -1; text-align: center; }
        h1 { margin: 0; font-size: 2.75rem; font-weight: 400; line-height: 1.2; }
        header p, nav, .when, .details { color: var(--faint); font: 0.8125rem/1.6 system-ui, sans-serif; }
        nav a { margin: 0 0.3em; color: var(--accent); text-decoration: none; white-space: nowrap; }
        nav a:hover { text-decoration: underline; }
        h2 { margin: 3rem 0 0; color: var(--accent); font-size: 1.75rem; font-weight: 400; break-after: avoid; }
        article { padding: 1.5rem 0; border-top: 1px solid var(--rule); }
        h3 { margin: 0.2rem 0 0; font-size: 1.3rem; line-height: 1.3; break-after: avoid; }
        article p { margin: 0.6rem 0 0; white-space: pre-wrap; orphans: 2; widows: 2; }
        article .when { margin: 0; letter-spacing: 0.03em; break-after: avoid; }
        .star { color: var(--accent); }
        h4, h5, h6 { margin: 1.1rem 0 0; font-size: 1.1rem; break-after: avoid; }
        h5, h6 { font-size: 1rem; }
        ul, ol, pre, table, blockquote { margin: 0.6rem 0 0; }
        li ul, li ol { margin: 0; }
        li { white-space: pre-line; }
        li > ul, li > ol, li:has(> p) { white-space: normal; }
        .task { margin-inline-start: -1.2em; list-style: none; }
        blockquote { padding-inline-start: 1rem; border-inline-start: 3px solid var(--rule); }
        code { font: 0.85em ui-monospace, monospace; }
        pre { white-space: pre-wrap; }
        table { border-collapse: collapse; }
        th, td { padding: 0.2rem 0.6rem; border: 1px solid var(--rule); text-align: start; }
        hr { width: 30%; border: 0; border-top: 1px solid var(--rule); }
        article a, .wikilink { color: var(--accent); }
        .aside { color: var(--faint); }
        mark { background: var(--mark); color: inherit; print-color-adjust: exact; }
        .pictures { display: flex; flex-wrap: wrap; gap: 0.4rem; margin: 0.9rem 0 0; align-items: flex-start; }
        .pictures img { max-width: 100%; max-height: 32rem; border-radius: 3px; break-inside: avoid; }
        .pictures img:not(:only-child) { max-width: calc(50% - 0.2rem); }
        .details { display: flex; flex-wrap: wrap; gap: 0.3rem 0.6rem; align-items: baseline; margin: 0.9rem 0 0;
          padding: 0; list-style: none; break-before: avoid; }
        .tag { padding: 0 0.6em; border: 1px solid var(--rule); border-radius: 1em; }
        @media screen { article { content-visibility: auto; contain-intrinsic-size: auto 16rem; } }
        @page { margin: 2cm; }
        @media print {
          :root { --paper: #fff; --ink: #000; font-size: 10pt; }
          body { max-width: none; padding: 0; }
          nav { display: none; }
        }
        </style>
        </head>
        <body>
        <main>

        """
    }
}

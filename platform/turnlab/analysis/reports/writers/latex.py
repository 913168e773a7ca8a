"""A LaTeX document with booktabs tables, each of which can be copied into a paper."""

import re
from collections.abc import Iterator
from typing import Final

from turnlab.analysis.reports.document import Block, Cell, Figure, Paragraph, Report, Table, Terms
from turnlab.analysis.reports.words import Words

LINES: Final = 52
"""A float cannot break across pages, so a longer table goes on in another."""
_ESCAPES: Final = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*`"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": "$<$", ">": "$>$", "−": "$-$", "α": r"$\alpha$", "β": r"$\beta$", "κ": r"$\kappa$", "\u00a0": "~"}
    | dict.fromkeys(map(chr, [*range(32), *range(127, 160)]), " ")
)
_LIGATURE: Final = re.compile(r"([-,'])(?=\1)")
"""TeX would print two of these as a dash or a quotation mark."""
_PREAMBLE: Final = r"""\documentclass[a4paper]{article}
\usepackage[margin=2cm]{geometry}
\usepackage{booktabs,float,graphicx,iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}\fi
% The tables need booktabs, graphicx and this macro, which shrinks one that is too wide.
\newcommand{\fit}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\setlength{\belowcaptionskip}{1ex}\sloppy"""


def document(report: Report, *, figures: bool) -> str:
    words = Words(report.language)
    lines = [rf"\title{{{_text(report.title)}}}\author{{}}\date{{{_text(report.subtitle)}}}"]
    lines += [r"\begin{document}", r"\maketitle"]
    if report.warning:
        lines.append(rf"\textbf{{{_text(report.warning)}}}")
    for section in report.sections:
        lines += ["", rf"\section*{{{_text(section.title)}}}"]
        for block in section.blocks:
            if figures or not isinstance(block, Figure):
                lines += ["", *_block(block, words)]
    body = "\n".join([*lines, "", r"\end{document}", ""])
    names = (
        rf"\renewcommand{{\tablename}}{{{words('table')}}}\renewcommand{{\figurename}}{{{words('figure')}}}"
    )
    return "\n".join([_PREAMBLE, names, *_stand_ins(body), body])


def _stand_ins(body: str) -> Iterator[str]:
    """pdfLaTeX would stop at a character that it lacks, so it gets the character's number to print."""
    for sign in sorted({sign for sign in body if sign > "\u00ff" and sign not in "–—‘’“”…"}):
        declared = rf"\DeclareUnicodeCharacter{{{ord(sign):04X}}}{{{{[}}U+{ord(sign):04X}{{]}}}}"
        yield rf"\ifPDFTeX\ifcsname u8:\detokenize{{{sign}}}\endcsname\else{declared}\fi\fi"


def _text(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", text.translate(_ESCAPES))


def _block(block: Block, words: Words) -> Iterator[str]:
    match block:
        case Paragraph(text, warning):
            yield rf"\textbf{{{_text(text)}}}" if warning else _text(text)
        case Terms(terms):
            yield from (rf"{{\small\textbf{{{_text(term)}.}} {_text(text)}\par}}" for term, text in terms)
        case Figure(key, caption):
            yield r"\begin{figure}[H]\centering"
            yield rf"\includegraphics[width=\linewidth,height=21cm,keepaspectratio]{{figures/{key}}}"
            yield rf"\caption{{{_text(caption)}}}\label{{fig:{key}}}"
            yield r"\end{figure}"
        case Table():
            yield from _table(block, words)


def _table(table: Table, words: Words) -> Iterator[str]:
    columns = "".join("l" if at in table.text_columns else "r" for at in range(len(table.header)))
    parts: list[list[str]] = [[]]
    heading: list[str] = []
    for cells in table.rows:
        if len(parts[-1]) >= LINES - 3 * (len(cells) == 1):
            parts.append([] if len(cells) == 1 else [*heading])
        parts[-1] += (lines := _row(cells, len(columns)))
        heading = lines if len(cells) == 1 else heading
    for part in parts:
        yield r"\begin{table}[H]\centering\small"
        if part is parts[0]:
            yield rf"\caption{{{_text(table.caption)}}}\label{{tab:{table.key}}}"
        else:
            yield rf"\addtocounter{{table}}{{-1}}\caption{{{words('continued')}}}"
        yield rf"\fit{{\begin{{tabular}}{{{columns}}}"
        yield from (r"\toprule", " & ".join(map(_text, table.header)) + r" \\", r"\midrule", *part)
        yield from (r"\bottomrule", r"\end{tabular}}")
        if table.note and part is parts[-1]:
            yield rf"\par\smallskip\parbox{{\linewidth}}{{\footnotesize {_text(table.note)}}}"
        yield r"\end{table}"


def _row(cells: list[Cell], columns: int) -> list[str]:
    if len(cells) == 1:
        return [rf"\addlinespace\multicolumn{{{columns}}}{{l}}{{\emph{{{_text(cells[0].text)}}}}} \\"]
    lines = [[_text(cell.text) for cell in cells]]
    if any(cell.detail for cell in cells):
        lines.append([cell.detail and rf"{{\scriptsize {_text(cell.detail)}}}" for cell in cells])
    return [" & ".join(line) + r" \\" for line in lines]

# yaml-language-server: $schema=schemas/backends.json
# Where results come from. A task that is not listed here looks nothing up.

# The columns to read from tables/books.csv (or .xlsx), each with a type of domain.yaml,
# or with text, number, money, minutes, time, date or weekdays.
tables:
  books: {title: text, author: text, genre: genre, branch: branch, copies: number}

tasks:
  find_book:
    tables: [books]
    match: {genre: genre, branch: branch}  # column: the slot that it must equal
    order: [-copies]  # The most copies first.

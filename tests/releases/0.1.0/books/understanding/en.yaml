# yaml-language-server: $schema=../schemas/understanding.json
# How people ask. Dates, times, numbers, yes, no, corrections and typos are understood without any help.
# (this|that) is a choice, and [this] is optional. A handful of examples for each task is enough.
tasks:
  find_book:
    # Words that all but name the task. {genre} is any genre.
    keywords: books, novel, novels, read, borrow, author, (a|any|some|good) book, {genre}
    examples: |
      I am looking for a [crime|history] book
      do you have any (fantasy|poetry) [at Hillside]
      I would like something to read
      (recommend|suggest|find) a good novel
      what can I borrow from the Harbour branch
  reserve_room:
    keywords: room, rooms, desk, study, (place|space|somewhere) to (work|meet|sit)
    examples: |
      (reserve|book) a [study] room [for tomorrow|at Old Town]
      I need a room for four people [on Friday at 10:00]
      is there a quiet place to work
      we want to study together on Monday

# Optional: words that point to a slot. _ stands for its value.
slots:
  branch: branch, library, (at|in|from) _
  people: people, for _, we are _

# Slots that count people, so that "the three of us" and "just me" are understood.
party: people

# yaml-language-server: $schema=../schemas/wording.json
# What the system says. Each task needs a `goal`, and each required slot an `ask`; the rest is optional.
# {name} stands for a slot or a column. Put quotes around a text that starts with { or holds ": ".

# Wording for a slot in every task that has it.
slots:
  branch:
    ask: At which branch, Harbour, Hillside or Old Town?
    phrase: at the {branch} branch  # How the value reads in a sentence.

tasks:
  find_book:
    name: finding a book  # Completes "I can help with …".
    goal: find a book  # Completes "Do you want to …?".
    found: I found {matches} {matches:book|books} {values}.  # {values} is every slot's phrase.
    top: "{title}, by {author}, has {copies} {copies:copy|copies} on the shelf."  # The first row.
    columns: {Title: "{title}", Author: "{author}", Branch: "{branch}", Copies: "{copies}"}
    slots:
      genre:
        ask: What kind of book would you like?
        phrase: in the {genre} section
  reserve_room:
    name: reserving a study room
    goal: reserve a study room
    found: I have reserved a study room {values}.
    slots:
      people:
        name: the number of people
        ask: For how many people?
        phrase: for {people}
      date:
        ask: ["For which day?", "When do you need it?"]  # The second is used when it has to ask again.
        phrase: "{date:when}"
      time:
        ask: From what time?
        phrase: from {time}

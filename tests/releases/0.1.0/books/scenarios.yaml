# yaml-language-server: $schema=schemas/scenarios.json
# The cards that participants get. An objective succeeds when the system delivers all of its `slots`.
# Write dates as today or today+N, and state each value in the text with its {placeholder}.
rainy_weekend:
  title: {en: A rainy weekend}
  story:
    en: It will rain all weekend, and you have nothing left to read.
  objectives:
    - task: find_book
      slots: {genre: crime, branch: Hillside}
      text:
        en: Find a {genre} novel at the {branch} branch.

group_project:
  title: {en: A group project}
  story:
    en: Your presentation is due soon, and your group has not started.
  objectives:
    - task: find_book
      slots: {genre: history, branch: Old Town}
      text:
        en: Find a {genre} book at the {branch} branch.
    - task: reserve_room
      slots: {branch: Old Town, date: today+2, time: "16:00", people: 4}
      text:
        en: Reserve a study room there for {people} people on {date}, from {time}.

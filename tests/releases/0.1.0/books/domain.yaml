# yaml-language-server: $schema=schemas/domain.json
# What people can ask for. This domain is a library desk: replace it with your own, file by file,
# and run `turnlab domain check FOLDER` after each change. All its texts are model-written.
format: 1
name: books
languages: [en]

# The values that slots can take: a list of names, or a date, a time or a whole number.
types:
  genre: {values: [crime, fantasy, history, poetry]}
  branch: {values: [Harbour, Hillside, Old Town]}
  day: {kind: date, maximum: 14}  # Up to 14 days from today.
  hour: {kind: time}
  group: {kind: number, minimum: 1, maximum: 8}

tasks:
  # The system asks for the required slots, in this order, and then looks the task up in backends.yaml.
  find_book:
    slots:
      genre: {type: genre, required: true}
      branch: {type: branch}
  # A command looks nothing up: it is just carried out.
  reserve_room:
    command: true
    slots:
      branch: {type: branch, required: true, carry: [branch]}  # Kept from the task before.
      date: {type: day, required: true}
      time: {type: hour, required: true}
      people: {type: group, required: true}

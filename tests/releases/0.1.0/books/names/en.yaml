# yaml-language-server: $schema=../schemas/names.json
# Optional. By type and value: the name to show, then other names that people use.
genre:
  crime: [crime, detective, mystery, thriller]
  history: [history, historical]
  poetry: [poetry, poems, verse]
branch:
  Harbour: [Harbour, Harbor]

// Once a person's part has ended, a shared computer keeps none of their answers, drafts or unsent messages.

for (const area of ["sessionStorage", "localStorage"]) {
  try {
    for (const key of Object.keys(window[area])) {
      if (/^turnlab:(answers$|draft:|outbox:)/.test(key)) window[area].removeItem(key);
    }
  } catch {
    // Storage is forbidden, so it holds nothing.
  }
}

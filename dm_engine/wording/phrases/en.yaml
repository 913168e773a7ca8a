# Stock wording, model-written. A domain replaces any entry under the same key in its wording file.
# A list holds the ways of saying one thing; the system moves down it when it has to say it again.
articles: [the]

dates:
  long: EEEE d MMMM
  with_year: EEEE d MMMM y
  short: EEE d MMM
  weekday: EEEE
  short_weekday: EEE
  user: [d MMMM, MMMM d, EEEE d MMMM, MMM d, "EEEE, MMMM d"]

phrases:
  # Values
  today: today
  tomorrow: tomorrow
  when_date: on {date}
  the_date: "{date}"
  money: €{amount}
  duration: "[{hours} h {minutes} min|{hours} h|{minutes} min]"
  any: any
  quoted: “{text}”
  labelled: "{label}: {value}"
  all_of: "{first} and {last}"
  one_of: "{first} or {last}"
  more: more
  slot_name: the {name}
  slot_phrase: ", with {value} as {slot}"

  # Remarks
  welcome: Hello!
  notice: ""
  abilities: I can help with {tasks}.
  commands: At any point you can correct me, or say “go back” or “start over”.
  greet: [Hello!, Hi there!, Hello again!]
  thanks: [You're welcome!, My pleasure!, Glad to help!]
  not_understood:
    - Sorry, I didn't understand that.
    - Sorry, I still didn't get that.
    - I'm afraid I'm not following you.
  help: [Of course., Here is how this works., Let me explain.]
  restart: ["All right, let's start over.", "Fine, back to the beginning.", "No problem, let's start afresh."]
  bye: [Goodbye! I'm here if you need anything else., Bye for now!, Take care!]
  apology:
    - Sorry, I can't do that right now. Please try again, or ask me for something else.
    - Sorry, that still isn't working. You could try a different request.
    - I'm afraid it has failed again. You can say “start over” to try something else.

  # Questions
  request: [What can I do for you?, What would you like to do?, Tell me in a few words what you need.]
  anything_else: [Is there anything else?, Can I help with anything else?, What else can I do for you?]
  deferred:
    - You also wanted to {goal}. Shall we do that now?
    - Would you still like to {goal}?
    - Just say “yes” if you want to {goal}.
  task_begun: Sure, let's {goal}.
  task_assumed: Let's {goal}.
  ask: ["Could you tell me {slot}?", "I still need {slot}."]
  change:
    - I understood that you want to {goal}. What should I change?
    - "Here is what I have: you want to {goal}. Which part is wrong?"
  confirm_task: ["Do you want to {goal}?", "Just to check: you'd like to {goal}, is that right?"]
  confirm_all:
    - So you want to {goal}. Is that right?
    - "Let me check: you'd like to {goal}. Have I got that right?"
  confirm_value: ["{phrase}, is that right?", "For {slot}, I have {value}. Is that correct?"]
  confirm_any: ["So {slot} is up to me, is that right?", "Just to check: are you flexible about {slot}?"]
  confirm_odd: ["Did you say {value} for {slot}?", "For {slot}, I understood {value}. Is that what you meant?"]
  pick: [Which would you like?, "Which one shall I use as {slot}?"]
  example: For example, you could say “{example}”.
  example_task: "For example, you could say: “{example}”"
  example_or_any: For example, you could say “{example}”, or “it doesn't matter”.
  example_change: For example, you could say “{slot} is {example}”.
  example_confirm: Just say “yes”, or say “no” and tell me what is right.
  example_offer: You can give its name, or say “the first one”.
  way_out:
    - If this isn't what you want, say “start over” or ask me for something else.
    - You can also say “help” to hear what I can do, or “start over” to begin again.
    - If we're stuck, “start over” clears everything.
  way_out_no_task:
    - Say “help” to hear what I can do, or “goodbye” if you have finished.
    - If you need nothing more, just say “goodbye”.

  # Results
  found: I found {matches} {matches:result|results} {values}.
  top: "First on the list: {row}."
  none: I found nothing {values}. You could try changing one of the details.
  done: All right, I will {goal}.
  offer: To {goal}, you can choose {choices}.
  relaxed: There was no exact match, so I ignored {slots}.
  ignored: "{slot} ({value})"
  relaxed_note: Ignoring {slots}.
  showing: Showing {shown} of {matches}.

  # Values that cannot be used
  reject: Sorry, I can't use {value} as {slot}.
  reject_any: Sorry, I can't choose {slot} for you.
  reject_name: Sorry, {value} isn't one of my options for {slot}.
  reject_number: Sorry, {slot} can't be {value}.
  reject_time: Sorry, {value} isn't a valid time.
  reject_date: Sorry, {value} isn't a date in the calendar.
  reject_past: Sorry, {value} has already passed.
  reject_soon: Sorry, {value} is too soon.
  reject_far: Sorry, {value} is too far ahead.
  options_all: You can choose {options}.
  options_some: You could try {options}, for example.
  options_number: It can be anything from {first} to {last}.
  options_date: I can look at any day from {first} to {last}.
  options_either: You can change either one.
  clash: "{slot} ({value}) doesn't fit with {other} ({other_value})."
  clash_after: "{slot} ({value}) has to be after {other} ({other_value})."
  clash_not_before: "{slot} ({value}) can't be before {other} ({other_value})."
  clash_greater: "{slot} ({value}) has to be more than {other} ({other_value})."
  clash_not_less: "{slot} ({value}) can't be less than {other} ({other_value})."
  clash_differs: "{slot} ({value}) has to be different from {other} ({other_value})."

  # The simulated user, who picks from each list at random
  user_start: ["I want to {goal}", "I'd like to {goal}", "I need to {goal}", "please {goal}"]
  user_answer: ["{value}", "{value}", "{value}", "{value} please", "let's say {value}", "well, {value}"]
  user_correct: ["{value}", "I said {value}", "I meant {value}", "make it {value}", "it should be {value}"]
  user_phrases: ["{value}", "{value}", "{value}", "{value} please"]
  user_select: ["{choice}", "{choice} please", "I'll take {choice}", "let's go with {choice}"]
  user_any: [it doesn't matter, I don't mind, any is fine, no preference, whatever you like, I don't care]
  user_any_slot: ["{slot} doesn't matter", "I don't mind about {slot}", "I don't care about {slot}"]
  user_affirm: ["yes", yes please, that's right, correct, yeah, yep, exactly, "yes, that's it", sounds good]
  user_affirm_and: ["yes", yeah, right, correct]
  user_negate: ["no", nope, that's wrong, "no, that's not right", not quite, that's not what I said]
  user_negate_and: ["no", "no", nope, no no, that's wrong]
  user_greet: [hello, hi, hi there, good morning, hey]
  user_greet_and: [hello, hi, hey]
  user_thanks: [thanks, thank you, "great, thanks", thanks a lot, many thanks]
  user_thanks_and: [thanks, thank you]
  user_bye: [bye, goodbye, that's all, "that's everything, bye", see you]
  user_help: [help, what can you do?, I need some help, how does this work?]
  user_repeat: [can you repeat that?, say that again, "sorry, what was that?", once more please]
  user_restart: [start over, let's start again, start from scratch, can we begin again?]
  user_back: [go back, undo that, go back a step]
  user_not_understood: [hmm, er let me think, my cat is on the keyboard, asdf, who won the match?]
  user_ordinal: [the first one, the second one, the third one, the fourth one, the fifth one]
  user_number: [two, three, four, five, six, seven, eight, nine, ten]
  user_day_after_tomorrow: the day after tomorrow
  user_in_days: in {days} days
  user_morning: ["{time} am", "{time}am", "{time} in the morning"]
  user_afternoon: ["{time} pm", "{time}pm"]
  user_evening: ["{time} pm", "{time}pm", "{time} in the evening"]

title: Three events, from words to symbols
skills: [1.2-words-to-sets]
difficulty: 2
parameters: |
  A = event()
  B = event()
  C = event()
  story, what = choice([("A warehouse has three smoke alarms", "alarm sounds"),
    ("A graduate applies to three firms", "firm makes an offer"),
    ("A paper goes to three referees", "referee recommends it"),
    ("A climber sends three radio messages", "message gets through")])
  X, Y, Z = choice([(A, B, C), (B, A, C), (C, A, B)])
  none = choice([true, false])
  k = randint(0, 3)
  phrase = ["Exactly one", "Exactly two", "At least two", "At most one"][k]
  one = (A & ~B & ~C) | (~A & B & ~C) | (~A & ~B & C)
  two = (A & B & ~C) | (A & ~B & C) | (~A & B & C)
  pairs = (A & B) | (A & C) | (B & C)
  terms = [[A & ~B & ~C, ~A & B & ~C, ~A & ~B & C], [A & B & ~C, A & ~B & C, ~A & B & C],
    [A & B, A & C, B & C], [~A & ~B, ~A & ~C, ~B & ~C]][k]
statement: |
  {@ story @}. Let $A$, $B$ and $C$ be the events that the first, the second and the third {@ what @}.
  Write each event below in terms of $A$, $B$ and $C$.
parts:
  - name: negative
    type: event
    prompt: >
      {@ "None of the three events happens." if none else "The three events do not all happen." @}
    answer: >
      ~A & ~B & ~C if none else ~(A & B & C)
    check: count([A, B, C]) == 0 if none else count([A, B, C]) < 3
    hint: Write down the opposite event first, then take its complement.
    mistakes:
      - answer: >
          ~(A & B & C) if none else ~A & ~B & ~C
        feedback: >
          "None" and "not all" differ. "Not all" is true as soon as one event fails; "none" needs all
          three to fail.
  - name: mixed
    type: event
    prompt: ${@ X @}$ happens, and so does at least one of the other two.
    answer: X & (Y | Z)
    check: X and count([A, B, C]) >= 2
    hint: Write "at least one of the other two" first, and keep it in brackets.
    mistakes:
      - answer: X & ((Y & ~Z) | (Z & ~Y))
        feedback: >
          "At least one" allows both of the others to happen.
      - answer: (X & Y) | Z
        feedback: Check your brackets. This includes outcomes in which ${@ X @}$ fails.
      - answer: (X & Z) | Y
        feedback: Check your brackets. This includes outcomes in which ${@ X @}$ fails.
  - name: counted
    type: event
    points: 2
    prompt: >
      {@ phrase @} of the three events {@ "happens" if k in [0, 3] else "happen" @}.
    answer: terms[0] | terms[1] | terms[2]
    check: count([A, B, C]) in [[1], [2], [2, 3], [0, 1]][k]
    hint: List the ways in which it can come about. Each way is an intersection; join them with unions.
    mistakes:
      - answer: >
          [A | B | C, pairs, two, one][k]
        feedback: >
          {@ ["That is at least one. In each case, say also that the other two events fail.", "That also
          allows all three. In each case, say also that the remaining event fails.", "That is exactly
          two. All three happening must be allowed too.", "That is exactly one. None happening must be
          allowed too."][k] @}
solution: |
  **(a)** This is the opposite of "{@ "at least one happens" if none else "all three happen" @}", so it is
  ${@ ~(A | B | C) if none else ~(A & B & C) @}$, which De Morgan's law turns into
  ${@ ~A & ~B & ~C if none else ~A | ~B | ~C @}$.

  **(b)** "At least one of the other two" is ${@ Y | Z @}$, and ${@ X @}$ must happen as well: ${@ mixed @}$.

  **(c)** {@ ["One event happens and the other two fail.", "Two events happen and the remaining one fails.", "Some pair happens, whatever the remaining event does.", "Some pair fails, whatever the remaining event does."][k] @}
  There are three ways to choose which:

  $$\begin{aligned} &({@ terms[0] @}) \\ \cup\; &({@ terms[1] @}) \\ \cup\; &({@ terms[2] @}). \end{aligned}$$

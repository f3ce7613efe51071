title: Listing the outcomes of repeated trials
skills: [1.2-sample-space]
difficulty: 1
parameters: |
  opening, closing, trial, x, y, xword, yword = choice([
    ("A coin is tossed", "times", "toss", "H", "T", "a head", "a tail"),
    ("A squash player plays", "games", "game", "W", "L", "a win", "a loss"),
    ("An inspector tests", "fuses in turn", "test", "P", "F", "a pass", "a fail"),
    ("A footballer takes", "penalties", "penalty", "G", "M", "a goal", "a miss")])
  n = randint(3, 4)
  k = randint(1, n - 1)
  j = randint(2, n - 1)
  Omega = [join(w) for w in product([x, y], repeat=n)]
  start = join(repeat(y, j - 1)) + x
statement: |
  {@ opening @} {@ n @} {@ closing @}. Each result is {@ xword @} ({@ x @}) or {@ yword @} ({@ y @}).
  An outcome records the results in order, as a string such as {@ join(repeat(y, n)) @}.
parts:
  - name: size
    type: integer
    prompt: How many outcomes are in the sample space $\Omega$?
    answer: 2^n
    check: len(Omega)
    hint: Each further {@ trial @} doubles the number of strings.
    mistakes:
      - answer: n + 1
        feedback: >
          You have counted only how many times {@ x @} appears. {@ x + y @} and {@ y + x @} are
          different results, because the order is recorded.
      - answer: 2*n
        feedback: The numbers of possibilities multiply from one {@ trial @} to the next; they do not add.
  - name: exactly
    type: set
    prompt: List the event "exactly {@ k @} of the results {@ "is" if k == 1 else "are" @} {@ x @}".
    answer: set([w for w in Omega if count(w, x) == k])
    check: set([join([x if i in places else y for i in range(n)]) for places in combinations(range(n), k)])
    hint: Work through the ways of choosing which places in the string hold {@ x @}.
    mistakes:
      - answer: >
          {join(repeat(x, k) + repeat(y, n - k))}
        feedback: >
          That is one outcome in the event. The same letters in another order make a different outcome.
      - answer: set([w for w in Omega if count(w, x) >= k])
        feedback: That is "at least {@ k @}". Leave out the strings in which {@ x @} appears more often.
  - name: first
    type: set
    prompt: List the event "{@ x @} first appears at the {@ ordinal(j) @} {@ trial @}".
    answer: set([start + join(w) for w in product([x, y], repeat=n - j)])
    check: set([w for w in Omega if w[j - 1] == x and x not in w[:j - 1]])
    hint: >
      The event fixes the start of the string and leaves the rest free. Every outcome still has {@ n @}
      letters.
    mistakes:
      - answer: set([w for w in Omega if w[j - 1] == x])
        feedback: In some of these, {@ x @} has already appeared earlier.
      - answer: >
          {start}
        feedback: The experiment does not stop there. Every outcome has {@ n @} letters.
solution: |
  **(a)** There are 2 possibilities in each of {@ n @} places, so $\Omega$ has $2^{{@ n @}} = {@ size @}$
  outcomes: {@ join(Omega, ", ") @}.

  **(b)** Choose which {@ k @} of the {@ n @} places will hold {@ x @}. That gives
  $\binom{{@ n @}}{{@ k @}} = {@ len(exactly) @}$ outcomes: {@ join(list(exactly), ", ") @}.

  **(c)** The string must begin {@ start @}, and anything may follow: {@ join(list(first), ", ") @}.

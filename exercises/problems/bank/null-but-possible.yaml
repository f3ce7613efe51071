title: Null is not the same as impossible
skills: [1.2-null]
difficulty: 2
parameters: |
  n = randint(5, 6)
  Omega = set(range(1, n + 1))
  weights = shuffle([0, 0] + split(10, n - 2))
  zeros = set([i for i in Omega if weights[i - 1] == 0])
  p(S) = sum([weights[i - 1]*(i in S) for i in Omega])/10
  L = randint(2, 9)
  point = randint(1, L - 1)
  z = min(zeros)
statement: |
  A probability measure on the subsets of $\Omega = {@ Omega @}$ gives the outcomes these probabilities.

  {@ table([v/10 for v in weights], columns=range(1, n + 1)) @}

  The *impossible* event is $\varnothing$ and the *certain* event is $\Omega$.
parts:
  - name: examples
    type: example
    prompt: >
      Give an event $N$ that is null but not impossible, and an event $S$ that is almost sure but not
      certain.
    values:
      - name: N
        label: $N$
        subset_of: Omega
      - name: S
        label: $S$
        subset_of: Omega
    conditions:
      - holds: len(N) > 0
        feedback: Your $N$ is the impossible event. A null event can contain outcomes.
      - holds: p(N) == 0
        feedback: A null event has probability 0. Add up the probabilities of the outcomes in your $N$.
      - holds: len(S) < n
        feedback: Your $S$ is the certain event. Can you leave something out without losing any probability?
      - holds: p(S) == 1
        feedback: >
          An almost sure event has probability 1. Add up the probabilities of the outcomes in your $S$.
    answer: ({z}, Omega - {z})
    hint: Null means probability 0, and almost sure means probability 1.
  - name: uniform
    type: select
    prompt: >
      In a different experiment, a point $x$ is chosen from $\Omega = [0, {@ L @}]$, and each interval
      has probability proportional to its length. Which statements are true?
    pick: 4
    options:
      - text: The event $x = {@ point @}$ is null.
        correct: true
        feedback: A single point is an interval of length 0.
      - text: The event $x = {@ point @}$ is impossible.
        feedback: It contains an outcome, so it is not $\varnothing$, whatever its probability.
      - text: The event $x \ne {@ point @}$ is almost sure.
        correct: true
        feedback: Find the probability of its complement.
      - text: The event $x \ne {@ point @}$ is certain.
        feedback: It leaves out an outcome, so it is not the whole of $\Omega$.
      - text: The event "$x$ is a whole number" is null.
        correct: true
        feedback: It is a finite union of single points. Use additivity.
      - text: The event $x < {@ point @}$ is null.
        feedback: This interval has positive length.
    hint: >
      Impossible and certain describe which outcomes an event holds. Null and almost sure describe its
      probability.
  - name: general
    type: select
    prompt: Which statements are true in every probability space?
    pick: 4
    options:
      - text: If $A = \varnothing$, then $P(A) = 0$.
        correct: true
        feedback: $\varnothing$ is the complement of $\Omega$.
      - text: If $P(A) = 0$, then $A = \varnothing$.
        feedback: Test this on the table above.
      - text: If $P(A) = 1$, then $A = \Omega$.
        feedback: Test this on the table above.
      - text: The complement of a null event is almost sure.
        correct: true
        feedback: Use $P(A^c) = 1 - P(A)$.
      - text: The union of two null events is null.
        correct: true
        feedback: $P(A \cup B)$ is at most $P(A) + P(B)$.
      - text: If $P(A \cap B) = 0$, then $A$ and $B$ are disjoint.
        feedback: The intersection could be null without being empty.
    hint: Try to break each statement with the table above.
solution: |
  **(a)** The outcomes {@ z @} and {@ max(zeros) @} have probability 0. So $N = {@ {z} @}$ is null but not
  empty, and its complement $S = {@ Omega - {z} @}$ has probability 1 without being $\Omega$. Other answers are possible.

  **(b)** A single point has length 0, but it is still an outcome.
  {@ explain("uniform",
    "The event $x = " + tex(point) + "$ has probability 0, so it is null.",
    "The event $x = " + tex(point) + "$ holds an outcome, so it is not impossible.",
    "The event $x \ne " + tex(point) + "$ has probability $1 - 0$, so it is almost sure.",
    "The event $x \ne " + tex(point) + "$ leaves out an outcome, so it is not certain.",
    "The whole numbers in the interval are a finite set of points, which by additivity is null.",
    "The event $x < " + tex(point) + "$ has probability $" + tex(frac(point/L)) + "$, so it is not null.") @}

  **(c)** {@ explain("general",
    "The empty set is always null, as the complement of $\Omega$.",
    "A null event need not be empty, as (a) shows.",
    "An almost sure event need not be $\Omega$, as (a) shows.",
    "The complement of a null event has probability $1 - 0 = 1$.",
    "A union of two null events has probability at most $0 + 0$.",
    "An intersection can be null without being empty, so the events need not be disjoint.") @}

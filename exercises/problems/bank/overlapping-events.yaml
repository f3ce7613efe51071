title: Two overlapping events
skills: [1.2-addition]
difficulty: 1
parameters: |
  who, first, second = choice([("customer at a café", "buys a drink", "buys a cake"),
    ("household in a town", "has a cat", "has a dog"), ("car at a test centre", "fails on its brakes", "fails on its lights"),
    ("student at a college", "plays a sport", "plays an instrument")])
  w = split(20, 4, least=2)    # both, A only, B only, neither
  a = (w[0] + w[1])/20
  b = (w[0] + w[2])/20
  ab = w[0]/20
  require(a != b and ab != a*b)
model: |
  cell ~ Discrete(range(4), w)
  A = cell in [0, 1]
  B = cell in [0, 2]
statement: |
  A {@ who @} is picked at random. Let $A$ be the event "{@ first @}" and $B$ the event "{@ second @}".
  You are told that $P(A) = {@ a @}$, $P(B) = {@ b @}$ and $P(A \cap B) = {@ ab @}$.
parts:
  - name: either
    type: probability
    prompt: Find the probability that at least one of the two events happens.
    answer: a + b - ab
    check: P(A or B)
    hint: Adding $P(A)$ and $P(B)$ counts one region of the Venn diagram twice.
    mistakes:
      - answer: a + b
        when: a + b <= 1
        feedback: The overlap has been counted twice, once in each event.
      - answer: a + b - a*b
        feedback: $P(A)P(B)$ is the overlap only for independent events. Use the overlap that you are given.
  - name: neither
    type: probability
    prompt: Find the probability that neither happens.
    answer: 1 - either
    check: P(not A and not B)
    hint: >
      "Neither" is the complement of "at least one".
    mistakes:
      - answer: 1 - ab
        feedback: That is "not both", which allows one of the events to happen.
      - answer: (1 - a)*(1 - b)
        feedback: Multiplying assumes independence, which these events do not have.
  - name: only_B
    type: probability
    prompt: Find $P(B \setminus A)$.
    answer: b - ab
    check: P(B and not A)
    hint: $B$ splits into the piece inside $A$ and the piece outside it.
    mistakes:
      - answer: b - a
        when: b > a
        feedback: >
          Subtracting all of $P(A)$ works only if $A \subseteq B$. Remove just the part of $A$ that lies
          in $B$.
      - answer: a - ab
        feedback: That is $P(A \setminus B)$. Start from $B$.
      - answer: b*(1 - a)
        feedback: Multiplying assumes independence, which these events do not have.
  - name: just_one
    type: probability
    prompt: Find the probability that exactly one of the two events happens.
    answer: either - ab
    follow_through: only_B + a - ab
    check: P(count([A, B]) == 1)
    hint: Start from "at least one" and remove what you do not want.
    mistakes:
      - answer: a + b - ab
        feedback: That still includes the outcomes in which both events happen.
solution: |
  **(a)** Add, and take away the overlap, which was counted twice:

  $$P(A \cup B) = {@ a @} + {@ b @} - {@ ab @} = {@ either @}.$$

  **(b)** This is the complement of the union: $1 - {@ either @} = {@ neither @}$.

  **(c)** Remove from $B$ the piece that it shares with $A$:

  $$P(B \setminus A) = {@ b @} - {@ ab @} = {@ only_B @}.$$

  **(d)** Remove "both" from "at least one": ${@ either @} - {@ ab @} = {@ just_one @}$.

  As a check, the four regions add up to 1.

  {@ plot_venn([neither, b - ab, a - ab, ab], labels=["A", "B"]) @}

title: Three items from one batch
skills: [1.3-two-stage, 1.3-total, 1.3-bayes]
difficulty: 3
parameters: |
  item, batch, source = choice([("mug", "crate", "kiln"), ("sensor", "carton", "factory"),
    ("lens", "case", "workshop"), ("candle", "box", "machine")])
  items = "lenses" if item == "lens" else item + "s"
  u, v = choice([(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4)])
  a, b = choice([(1/2, 1/4), (1/2, 1/6), (1/3, 1/6), (2/5, 1/5), (2/5, 1/10), (1/2, 1/10), (3/10, 1/10), (1/2, 1/5)])
  prior = u/(u + v)
  again = choice([true, false])
  la, lb = (a, b) if again else (1 - a, 1 - b)
  seen = "faulty" if again else "sound"
  second = "F_2" if again else "F_2^c"
  weight(w) = sum([share*prod([rate if x == 1 else 1 - rate for x in w]) for share, rate in [(u, a), (v, b)]])
model: |
  A ~ Bernoulli(prior)
  xs ~ iid(Bernoulli(a if A == 1 else b), 3)
statement: |
  Each {@ batch @} of {@ items @} comes entirely from {@ source @} A or entirely from {@ source @} B. The numbers of
  {@ batch + ("es" if batch == "box" else "s") @} from A and from B are in the ratio ${@ u @} : {@ v @}$. Each {@ item @} from A is faulty with
  probability ${@ frac(a) @}$, and each from B with probability ${@ frac(b) @}$; otherwise it is sound. Given the
  {@ source @}, {@ items @} are faulty independently of one another.

  An unlabelled {@ batch @} is picked at random, and three {@ items @} from this same {@ batch @} are tested in turn.
parts:
  - name: p_first
    type: probability
    skills: [1.3-total]
    prompt: Find the probability that the first {@ item @} is faulty.
    answer: prior*a + (1 - prior)*b
    check: P(xs[0] == 1)
    follow_if: p_first > prior*a
    hint: Turn the ratio into probabilities, and split according to the {@ source @}.
    mistakes:
      - answer: (a + b)/2
        feedback: The two sources are not equally likely. Weight each rate by its share.
  - name: once
    type: probability
    skills: [1.3-bayes]
    prompt: The first {@ item @} is faulty. Find the probability that the {@ batch @} came from A.
    answer: prior*a/p_first
    check: P(A == 1, given=xs[0] == 1)
    hint: Use Bayes' theorem, with (a) as the denominator.
    mistakes:
      - answer: a/(a + b)
        feedback: This ignores the prior probabilities of the two sources.
      - answer: prior*a
        feedback: That is the joint probability. Divide by the probability of what was observed.
  - name: p_second
    type: probability
    skills: [1.3-two-stage, 1.3-total]
    prompt: Given that the first is faulty, find the probability that the second is faulty.
    answer: once*a + (1 - once)*b
    check:
      - P(xs[1] == 1, given=xs[0] == 1)
      - weight([1, 1])/weight([1])
    hint: Split according to the {@ source @} again, using what you now believe about it.
    mistakes:
      - answer: prior*a + (1 - prior)*b
        feedback: >
          You have reused the original shares. The first result has changed the probability of each {@
          source @}.
      - answer: prior*a^2 + (1 - prior)*b^2
        feedback: That is the probability that both are faulty. The first result is already known.
  - name: twice
    type: probability
    skills: [1.3-two-stage]
    prompt: >
      The first is faulty and the second is {@ seen @}. Find the probability that the {@ batch @} came
      from A.
    answer: once*la/(once*la + (1 - once)*lb)
    check:
      - P(A == 1, given=xs[0] == 1 and xs[1] == 1*again)
      - u*a*la/weight([1, 1*again])
    hint: Your answer to (b) is the prior for this second update.
    mistakes:
      - answer: prior*la/(prior*la + (1 - prior)*lb)
        feedback: You have gone back to the original prior, which throws away the first result.
  - name: p_third
    type: probability
    skills: [1.3-two-stage]
    prompt: Given those two results, find the probability that the third {@ item @} is faulty.
    answer: twice*a + (1 - twice)*b
    check:
      - P(xs[2] == 1, given=xs[0] == 1 and xs[1] == 1*again)
      - weight([1, 1*again, 1])/weight([1, 1*again])
    hint: Average the two fault rates with your latest probabilities for the {@ source @}.
    mistakes:
      - answer: prior*a + (1 - prior)*b
        feedback: You have reused the original shares. Two results have changed them.
      - answer: once*a + (1 - once)*b
        feedback: Those weights take account of the first result only. Use the latest ones.
solution: |
  Let $A$ be the event that the {@ batch @} came from A, so $P(A) = {@ frac(prior) @}$. Let $F_i$ be the event
  that {@ item @} $i$ is faulty.

  **(a)** By total probability,

  $$P(F_1) = {@ frac(prior) @} \cdot {@ frac(a) @} + {@ frac(1 - prior) @} \cdot {@ frac(b) @} = {@ frac(p_first) @}.$$

  **(b)** By Bayes' theorem,

  $$P(A \mid F_1) = {@ frac(prior*a) @} \div {@ frac(p_first) @} = {@ frac(once) @}.$$

  **(c)** Given the {@ source @}, the first result does not alter the fault rate. It alters only the weights:

  $$P(F_2 \mid F_1) = {@ frac(once) @} \cdot {@ frac(a) @} + {@ frac(1 - once) @} \cdot {@ frac(b) @} = {@ frac(p_second) @}.$$

  **(d)** Update again, with (b) as the prior. A {@ seen @} {@ item @} has probability ${@ frac(la) @}$ under A, and
  by (c) it has probability ${@ frac(p_second if again else 1 - p_second) @}$ overall. So

  $$P(A \mid F_1 \cap {@ second @}) = {@ frac(once) @} \cdot {@ frac(la) @} \div {@ frac(p_second if again else 1 - p_second) @} = {@ frac(twice) @}.$$

  **(e)** Weight the fault rates by the latest probabilities:

  $${@ frac(twice) @} \cdot {@ frac(a) @} + {@ frac(1 - twice) @} \cdot {@ frac(b) @} = {@ frac(p_third) @}.$$

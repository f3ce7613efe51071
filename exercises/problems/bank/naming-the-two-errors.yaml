title: Two ways to be wrong
skills: [3.3-errors]
difficulty: 1
parameters: |
  setting, null, other, act, wait = choice([
    ("A laboratory tests the water at a beach.", "the water is safe", "the water is polluted",
     "The beach is closed", "The beach stays open"),
    ("A filter tests each incoming email.", "the email is genuine", "the email is spam",
     "The email is blocked", "The email is delivered"),
    ("A supervisor tests a filling machine.", "the machine is set correctly", "the machine has drifted",
     "The line is stopped", "The line keeps running"),
    ("A bank tests each card payment.", "the payment is honest", "the payment is fraudulent",
     "The card is frozen", "The payment goes through")])
  kind = choice([1, 2])
  alpha = choice([0.01, 0.02, 0.05, 0.1])
  miss = choice([0.15, 0.2, 0.25, 0.3, 0.4])
  share = choice([0.1, 0.2, 0.25])
model: |
  bad ~ Bernoulli(share)
  rejects ~ Bernoulli(1 - miss if bad == 1 else alpha)
statement: |
  {@ setting @} The null hypothesis is that {@ null @}, and the alternative is that {@ other @}.
  {@ act @} exactly when $H_0$ is rejected.

  The test has type I error probability ${@ alpha @}$, and power ${@ 1 - miss @}$ against this alternative.
parts:
  - name: which
    type: choice
    prompt: Which of these is a type {@ "I" if kind == 1 else "II" @} error?
    options:
      - text: |
          {@ act @} when {@ null @}.
        correct: true
        when: kind == 1
      - text: |
          {@ act @} when {@ null @}.
        when: kind == 2
        feedback: Here a true $H_0$ is rejected, which is the other type of error.
      - text: |
          {@ wait @} when {@ other @}.
        correct: true
        when: kind == 2
      - text: |
          {@ wait @} when {@ other @}.
        when: kind == 1
        feedback: Here a false $H_0$ is kept, which is the other type of error.
      - text: |
          {@ act @} when {@ other @}.
        feedback: Rejecting a false $H_0$ is a correct decision.
      - text: |
          {@ wait @} when {@ null @}.
        feedback: Keeping a true $H_0$ is a correct decision.
    hint: A type I error is a false alarm, and a type II error is a missed one.
  - name: b
    type: probability
    prompt: Find the type II error probability $\beta$.
    answer: miss
    check: P(rejects == 0, given=bad == 1)
    hint: The power is the probability of rejecting $H_0$ when the alternative is true.
    mistakes:
      - answer: 1 - alpha
        feedback: |
          $1 - \alpha$ is the chance of keeping a true $H_0$. A type II error needs $H_0$ to be
          false.
      - answer: alpha
        feedback: That is the probability of the other type of error.
  - name: wrong
    type: probability
    prompt: |
      In the long run {@ other @} in {@ 100*share @}% of tests, and $H_0$ is true in the rest. Find
      the probability that a test ends in an error of either type.
    answer: (1 - share)*alpha + share*b
    check: P(rejects != bad)
    hint: $\alpha$ and $\beta$ are conditional on different things. Use total probability.
    mistakes:
      - answer: alpha + b
        feedback: |
          Each error is possible under only one hypothesis. Weight it by how often that one holds.
      - answer: share*alpha + (1 - share)*b
        feedback: The weights are swapped. A type I error can happen only when $H_0$ is true.
solution: |
  **(a)** A type I error rejects a true $H_0$: "{@ act @} when {@ null @}." A type II error keeps a false
  $H_0$: "{@ wait @} when {@ other @}."

  **(b)** The power is $1 - \beta$, so $\beta = 1 - {@ 1 - miss @} = {@ b @}$. It cannot be found from $\alpha$,
  which describes a different state of the world.

  **(c)** Split on which hypothesis is true. The probability of an error is

  $${@ 1 - share @} \times {@ alpha @} + {@ share @} \times {@ b @} = {@ wrong @}.$$

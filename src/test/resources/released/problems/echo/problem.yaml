name: Echo
limits:
  time_limit: 1

<?xml version="1.0" encoding="utf-8"?>
<testsuite name="dramaturg" tests="4" failures="2" errors="0" skipped="0">
  <testcase classname="The cast" name="naturalness" />
  <testcase classname="The cast" name="usefulness">
    <failure message="The cast, usefulness: 1.00 to 0.00 (-1.00, interval -1.00 to -0.98)">The cast, usefulness: 1.00 to 0.00 (-1.00, interval -1.00 to -0.98)
Player: Q0?
Before: Aye 0.
After: Okay 0.
Exact rule broken. Says “okay”. [never say: okay]
Player: Q1?
Before: Aye 1.
After: Okay 1.
Exact rule broken. Says “okay”. [never say: okay]
Player: Q2?
Before: Aye 2.
After: Okay 2.
Exact rule broken. Says “okay”. [never say: okay]</failure>
  </testcase>
  <testcase classname="Bo" name="naturalness" />
  <testcase classname="Bo" name="usefulness">
    <failure message="Bo, usefulness: 1.00 to 0.00 (-1.00, interval -1.00 to -0.98)">Bo, usefulness: 1.00 to 0.00 (-1.00, interval -1.00 to -0.98)
Player: Q0?
Before: Aye 0.
After: Okay 0.
Exact rule broken. Says “okay”. [never say: okay]
Player: Q1?
Before: Aye 1.
After: Okay 1.
Exact rule broken. Says “okay”. [never say: okay]
Player: Q2?
Before: Aye 2.
After: Okay 2.
Exact rule broken. Says “okay”. [never say: okay]</failure>
  </testcase>
</testsuite>

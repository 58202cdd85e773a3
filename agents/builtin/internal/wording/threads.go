package wording

// The sections of Book that carry a talk on from one line to the next.

// idioms is the turns of phrase that the rules listen for.
type idioms struct {
	Believe, Sure, More, Likewise, DoYou, Laugh, Weather, KeepSecret    Idiom
	Tenure, Settled, Dislikes, Worries, Dream, Thoughts, Knocking       Idiom
	Meal, Dish, Hungry, Order, Wares, Price, Trade, Loan, Kin           Idiom
	MayCome, Bring, Guests, Open, WhoWith, LikeHere, Platform, Abroad   Idiom
	YouPick, AfterWork, Arrangement, NoIdea, Firsthand, Going           Idiom
	Seem, Support, Hostile, Occupation, Anecdote, Report, Affirm, Cited Idiom
	ShouldGo, Counsel, History, JobLike, Introductions, Minute          Idiom
	Approve, GoodNews, Hour, Victim, Hate, Character, WhatAbout         Idiom
}

// probes is questions about news just heard, and what is made of the answers.
type probes struct {
	Alarmed, Sceptical, Thrilled                                Phrase `slots:"echo?"`
	When, Where, Safe, Wronged, NotHere, Happened, Coping, Next Phrase
	NoIdea, Firsthand, Relieved, Comfort, Cheer, Noted, Vague   Phrase
	Warned, Placed                                              Phrase `slots:"echo?"`
	Kin, GoodSource, PoorSource, NewSource                      Phrase `slots:"who"`
}

// threads is responses to what leans on the line before.
type threads struct {
	Whom, Certain, Fairly, Quite, AllIKnow, NoSource, OwnView       Phrase
	Likewise, Laugh, Weather, Discreet, Leaky, NoOffence            Phrase
	Believed, HalfBelieved, Disbelieved, Trusted, Untested          Phrase
	Welcome, JustYou, Seems, SeemsNot, Supported, Stung             Phrase
	AskHost, Mutual, NoLoveLost                                     Phrase `slots:"who"`
	ShouldGo, BeBold, BeCareful, AskAround, Hates, Minute, Approved Phrase
	Neighbourly, Anecdote, Quibble                                  Phrase
	Trade                                                           Phrase `slots:"job"`
	Reminded                                                        Phrase `slots:"remark"`
}

// grounds is the reasons behind a feeling, a taste or a plan.
type grounds struct {
	Known, Rubs, Early, Talks       Phrase `slots:"name"`
	Kin                             Phrase `slots:"name relation"`
	Taste, Matters, Untold, Unasked Phrase
	Told                            Phrase `slots:"who"`
}

// life is answers about the speaker's past, meals and cares.
type life struct {
	Tenure, NoDislikes, Untroubled, NotSo, Abroad, Platform Phrase
	WayBack, StartWith                                      Phrase `slots:"who"`
	CannotSay, Peckish, Fed, NoHours                        Phrase
	Dislikes                                                Phrase `slots:"things"`
	Dream, OnMind                                           Phrase `slots:"project"`
	Ate                                                     Phrase `slots:"dish meal"`
	AtePlain                                                Phrase `slots:"meal ago"`
	NotYet, Unrecalled                                      Phrase `slots:"meal"`
	Knocking                                                Phrase `slots:"hour"`
}

// counter is what is said to a customer.
type counter struct {
	Order, Browse, Price, Busy, Quiet, NotMine, NoLoan, Cannot Phrase
	Wares                                                      Phrase `slots:"goods"`
	ComeBy                                                     Phrase `slots:"place"`
	Cafe, Pub                                                  Phrase
}

// suggestions is the filling in of a loose invitation.
type suggestions struct {
	Both, Instead Phrase `slots:"where"`
	Settled       Phrase `slots:"where"`
	Unsettled     Phrase
}

package wording

// Book is all the wording. Each field is a key of the wording files, and its
// tag names the arguments in order: "name" is required, "name*" may be empty
// but is said if given, and "name?" may be left unsaid.
type Book struct {
	// Greet is how a talk begins.
	Greet struct {
		Hello, Stranger        Phrase `slots:"part?"`
		Again, Join, StillHere Phrase
		Pleased, Introduce     Phrase `slots:"name"`
	}
	// Leave is how it ends.
	Leave struct {
		Excuse, Mingle, Enjoy, Bye, Reply Phrase
		BackTo                            Phrase `slots:"doing"`
		OffTo                             Phrase `slots:"where"`
		Until                             Phrase `slots:"what"`
		Together                          Phrase
	}
	// Reply is responses to thanks, praise, insults and answers.
	Reply struct {
		Welcome, Praised, Forgiven, Unforgiven, Insulted, Warning     Phrase
		WalkOff, Unclear, UnclearAnswer, NoOffer, Cancelled, Accepted Phrase
		Helped, Declined, Snubbed, OwnUp, Puzzled, NotMyself          Phrase
		AcceptedAt                                                    Phrase `slots:"where"`
	}
	// Ack is acknowledging small talk.
	Ack struct {
		Listening, Yes, No, Well, Sympathy, Doings      Phrase
		Progress, Errand, Party, Plans, Opinion, Answer Phrase
		Remark, NeverMind                               Phrase
		Interest                                        Phrase `slots:"interest"`
		Toil, NoNews                                    Phrase
	}
	// Again is what keeps a repeated answer from being a repeated line.
	Again struct {
		Asked, Weary, Filler Phrase
		Count                Phrase `slots:"times"`
	}
	// News is reactions to a claim just heard.
	News struct {
		Surprise, AboutYou                                                             Phrase `slots:"echo?"`
		Newcomer, Vouched, Grave, Joyful, Doubt, Contradicted                          Phrase
		Secret, Knew, HeardAround, TrueOfMe, Flattered, FalseOfMe                      Phrase
		NewsToMe, MissedIt, GatheringCool, YourIntention, Taste, Project               Phrase
		DenialNoted, Corrected, StandFirm, ChangedStory                                Phrase
		YouSaid                                                                        Phrase `slots:"ago"`
		HeardToo                                                                       Phrase `slots:"who ago?"`
		Gathering                                                                      Phrase `slots:"title?"`
		Intention, Torn                                                                Phrase `slots:"who*"`
		YourCandidacy                                                                  Phrase `slots:"office?"`
		Candidate, CandidateLiked, CandidateDisliked, FriendBlamed, FoeBlamed, Scandal Phrase `slots:"who?"`
		Credit, Mild                                                                   Phrase `slots:"who?"`
		SharedTaste, OtherTaste                                                        Phrase `slots:"taste"`
		Job                                                                            Phrase `slots:"job?"`
		StillDoubt                                                                     Phrase
		OverheardYou                                                                   Phrase `slots:"ago"`
		Canvassed, Rival                                                               Phrase
		HeardSame, StrangerBlamed                                                      Phrase `slots:"who"`
	}
	// Tell is stating a belief or a memory, with its source.
	Tell struct {
		From, FromSubject, Overheard, OverheardSubject Phrase `slots:"claim who ago"`
		FromYou, FromSomeone, Seen, Read               Phrase `slots:"claim ago"`
		Gathered, Doubted                              Phrase `slots:"claim"`
		Did                                            Phrase `slots:"doing ago at?"`
		Saw                                            Phrase `slots:"who doing ago at?"`
		Noticed                                        Phrase `slots:"thing state ago"`
		Dated                                          Phrase `slots:"event ago"`
	}
	// Source is answers to "who told you?" and "what did I say?".
	Source struct {
		Told, Overheard          Phrase `slots:"who ago at?"`
		Also, Forgotten          Phrase `slots:"who"`
		You, Someone, Seen, Read Phrase `slots:"ago"`
		Own, Nobody              Phrase
		Quote                    Phrase `slots:"words ago"`
		Myself                   Phrase `slots:"words"`
	}
	// Point is bringing up what is on the agenda.
	Point struct {
		Aside, Reminder, CallOffPlans                            Phrase
		Announce, Campaign, FirstHand, Hearsay, Witness, Confide Phrase `slots:"claim"`
		Correct, Refute                                          Phrase `slots:"claim"`
		Gossip                                                   Phrase `slots:"who claim"`
		AboutYou, Message                                        Phrase `slots:"claim who*"`
		Wanted                                                   Phrase `slots:"who*"`
		Reproach, Apologise, CallOff                             Phrase `slots:"what"`
		Oddity                                                   Phrase `slots:"doing"`
		Hosting, BringAlong                                      Phrase `slots:"event where*"`
		Recruit                                                  Phrase `slots:"title where*"`
		Bring                                                    Phrase `slots:"host event where"`
		Befriend                                                 Phrase `slots:"what where"`
		Meet                                                     Phrase `slots:"where*"`
		ComeThen                                                 Phrase
	}
	// Offer is answering an invitation or a request.
	Offer struct {
		Where, When, Who, Yes, No, Then Phrase
		Follow, Wait                    Phrase
		Meet, Help                      Phrase `slots:"where"`
		Go                              Phrase `slots:"place"`
		GoAt                            Phrase `slots:"when"`
		Relay                           Phrase `slots:"who"`
	}
	// Reason is the grounds for a yes or a no.
	Reason struct {
		Fond, Free, Already, BadHour, Stranger, Shy Phrase `slots:"detail?"`
		Unable                                      Phrase `slots:"detail?"`
		Keen                                        Phrase `slots:"interest"`
		Busy, BusyNow                               Phrase `slots:"doing"`
		Taste                                       Phrase `slots:"thing"`
		ForYou, NoTrouble                           Phrase
	}
	// Ask is questions for the listener.
	Ask struct {
		HowAreYou, Back, Name, Work, Interests, Project Phrase
		Progress, Today, Tonight, SoFar, News, Source   Phrase
		Vote, Tenure, Home, Circle                      Phrase
		Likes                                           Phrase `slots:"interest"`
		StillAt                                         Phrase `slots:"project"`
		Someone                                         Phrase `slots:"who ago"`
		VoteFor, VoteForMe                              Phrase `slots:"office"`
		Errand                                          Phrase `slots:"place?"`
		Enjoying, StillGoing, Going, HowWas             Phrase `slots:"event"`
		StillOn                                         Phrase `slots:"what when"`
		HowGoes                                         Phrase `slots:"matter"`
		MoreOn                                          Phrase `slots:"subject ago"`
		SinceThen                                       Phrase `slots:"ago"`
		TimeFor                                         Phrase `slots:"taste"`
	}
	// Chat is what is shared unasked.
	Chat struct {
		Project         Phrase `slots:"project"`
		Enjoyed         Phrase `slots:"ago"`
		Fond            Phrase `slots:"view"`
		Saying, Remark  Phrase `slots:"remark"`
		MyProjectAgain  Phrase `slots:"project ago"`
		MyInterestAgain Phrase `slots:"interest ago"`
		Day             Phrase `slots:"doing ago at?"`
	}
	// Know is yes, no, and not knowing.
	Know struct {
		Yes, No, Nothing, NothingOfYou, NotThatIKnow, NotHeard Phrase
		NothingMore, NoNews, NoMoreNews, Private               Phrase
		NoNewsOf                                               Phrase `slots:"who"`
	}
	// Me is answers about oneself.
	Me struct {
		Name                                                                 Phrase `slots:"name"`
		Glad, Fine, Low, NoJob, NoFamily, NoInterests                        Phrase
		NoFavourite, NotEspecially, NoView, NoProject, Progress, ProgressNow Phrase
		EarlyDays, ThatsMe, NotMe, CanTalk                                   Phrase
		JustDoing                                                            Phrase `slots:"doing"`
		Traits                                                               Phrase `slots:"traits"`
		Job                                                                  Phrase `slots:"job at*"`
		Age                                                                  Phrase `slots:"years"`
		Home, HomeAlone                                                      Phrase `slots:"where"`
		HomeWith                                                             Phrase `slots:"people where"`
		Family, Guests, Spreading                                            Phrase `slots:"people"`
		Interests                                                            Phrase `slots:"tastes"`
		Likes, Dislikes, Prefers                                             Phrase `slots:"taste"`
		Rise, Bed                                                            Phrase `slots:"hour"`
		Habit                                                                Phrase `slots:"doing from to"`
		Project                                                              Phrase `slots:"project"`
		ProgressMade                                                         Phrase `slots:"ago"`
		ProgressPlanned                                                      Phrase `slots:"when"`
	}
	// People is answers about others.
	People struct {
		Unheard, NotMet, YouAre, Slightly, NeverAsked, LivesWithMe Phrase `slots:"name"`
		NotIntroduced, Nameless, Myself, Nobody                    Phrase
		WeTalked                                                   Phrase `slots:"subject ago"`
		NoTalks                                                    Phrase
		Owners, Circle                                             Phrase `slots:"people"`
		Relation                                                   Phrase `slots:"name relation"`
		YourRelation                                               Phrase `slots:"relation"`
		Acquaintance                                               Phrase `slots:"name ago"`
		Runs                                                       Phrase `slots:"name place"`
		Lives                                                      Phrase `slots:"name where"`
		Well                                                       Phrase `slots:"name"`
		InView                                                     Phrase `slots:"people"`
		NoneInView                                                 Phrase
	}
	// Opinion is views of people, places and news.
	Opinion struct {
		Adore, Like, Neutral, Wary, Dislike, Distrust      Phrase `slots:"name"`
		VoteFor, VoteAgainst, Undecided                    Phrase `slots:"name"`
		TooSoon, Town, MyHome, Nonsense, Convinced, Unsure Phrase
		VotedFor                                           Phrase `slots:"name reason"`
		VotedBlank                                         Phrase `slots:"reason"`
		NoCandidate, VoteSelf, VotedSelf                   Phrase
		MyWork, Seldom                                     Phrase `slots:"place"`
		Haunt                                              Phrase `slots:"doing"`
		Visited                                            Phrase `slots:"doing ago"`
		NoRival                                            Phrase
	}
	// Doings is answers about days, plans and promises.
	Doings struct {
		Clock                                                             Phrase `slots:"hour date"`
		Now, Usually                                                      Phrase `slots:"doing"`
		OnMyWay                                                           Phrase `slots:"where"`
		Talking, Forgot, NoPlan, UsuallyAsleep, NotLately, NotTheirKeeper Phrase
		NoPromises, Going, HostingNow, Enjoying, MyOwn, NotGoing          Phrase
		NotAsked, WasThereAlone, WasNotThere, GuestsUnknown               Phrase
		Was, WillBe                                                       Phrase `slots:"when doing at*"`
		WasToBe, WillStillBe, WasStill                                    Phrase `slots:"when doing"`
		WillHaveFinished, HadFinished                                     Phrase `slots:"when done next*"`
		Spent, DayWas, DaySoFar, DayAhead                                 Phrase `slots:"doings"`
		Loosely                                                           Phrase `slots:"doing part"`
		AndLater                                                          Phrase `slots:"first second"`
		Until, From                                                       Phrase `slots:"doing hour"`
		Meeting, Helping                                                  Phrase `slots:"who where"`
		Attending                                                         Phrase `slots:"event where host*"`
		Hosting                                                           Phrase `slots:"event where"`
		Relaying, Favour                                                  Phrase `slots:"who"`
		WasThere, Hosted                                                  Phrase `slots:"people"`
		NothingThen                                                       Phrase
		DroppedIn                                                         Phrase
	}
	// Why is giving reasons.
	Why struct {
		Because                               Phrase `slots:"reason"`
		NoReason, NotMyself, Invited, Unknown Phrase
	}
	// Places is answers about where and when.
	Places struct {
		Here                              Phrase `slots:"who doing?"`
		LastSeen                          Phrase `slots:"who doing ago at"`
		LastSpoke                         Phrase `slots:"who ago"`
		NotSeen                           Phrase `slots:"who"`
		WeAre                             Phrase `slots:"at"`
		Unknown, North, South, East, West Phrase
		EventAt                           Phrase `slots:"detail"`
		ThisIsIt, Inside, NoHours         Phrase `slots:"place"`
		Lies                              Phrase `slots:"place where"`
		Toward                            Phrase `slots:"place direction landmark*"`
		Near                              Phrase `slots:"landmark*"`
		Hours                             Phrase `slots:"place open close"`
	}
	// Everyday is answers to what newcomers ask.
	Everyday struct {
		Secrets, Joke, Real, Help, RightHere Phrase
		MyJob                                Phrase `slots:"job"`
		Try                                  Phrase `slots:"place landmark?"`
		Sights                               Phrase `slots:"places"`
	}
	// WhatIf is what they would do.
	WhatIf struct {
		Burnt, Fire, Occupied, MakeDo, Trouble, Broken            Phrase
		RudeMild, RudeSharp, FriendChat, FriendNod, Careful, Easy Phrase
		EatOut, Shop                                              Phrase `slots:"place"`
		CheckOn, Consult                                          Phrase `slots:"who"`
		Mention                                                   Phrase `slots:"claim"`
		Windfall                                                  Phrase `slots:"interest*"`
	}
	// Muse is inspiration, gifts and company.
	Muse struct {
		Project                                        Phrase `slots:"project"`
		Interest, GiftForMe, InCommon                  Phrase `slots:"interest"`
		Everyday, Hosting, Politics, OwnCompany, GetOn Phrase
		Realised                                       Phrase `slots:"insight"`
		Dear                                           Phrase `slots:"name"`
		Book, Present                                  Phrase `slots:"theme"`
		NoIdea, Dependable, GoodCompany, NoCompliment  Phrase `slots:"name"`
		Admire                                         Phrase `slots:"name theme"`
		Company                                        Phrase `slots:"who"`
		CarryOn                                        Phrase `slots:"subject"`
	}
	// Probe is questions about news just heard, and what is made of the answers.
	Probe struct {
		Alarmed, Sceptical, Thrilled                                Phrase `slots:"echo?"`
		When, Where, Safe, Wronged, NotHere, Happened, Coping, Next Phrase
		NoIdea, Firsthand, Relieved, Comfort, Cheer, Noted, Vague   Phrase
		Warned, Placed                                              Phrase `slots:"echo?"`
		Kin, GoodSource, PoorSource, NewSource                      Phrase `slots:"who"`
		Lookout                                                     Phrase
	}
	// Thread is responses to what leans on the line before.
	Thread struct {
		Whom, Certain, Fairly, Quite, AllIKnow, NoSource, OwnView            Phrase
		Likewise, Laugh, Weather, Discreet, Leaky, NoOffence                 Phrase
		Believed, HalfBelieved, Disbelieved, Trusted, Untested               Phrase
		Seems, SeemsNot, Supported, Stung                                    Phrase
		Mutual, NoLoveLost, Admired, AdmiredCool                             Phrase `slots:"who"`
		BeBold, BeCareful, AskAround, Hates, Minute, Approved                Phrase
		Neighbourly, Anecdote, Quibble                                       Phrase
		Trade                                                                Phrase `slots:"job"`
		Reminded                                                             Phrase `slots:"remark"`
		Disagreed, Sympathised, WellWished, Friends, FriendsSoon, NotFriends Phrase
	}
	// Guest is answers to someone who is coming, or would like to.
	Guest struct {
		Welcome, ShouldGo, JustYou, HostWants, YourDo, Merrier Phrase
		Unarranged, AsYouAre, Generous, SpreadWord, Managing   Phrase
		AskHost, Share                                         Phrase `slots:"who"`
		Anytime                                                Phrase
	}
	// Ground is the reasons behind a feeling, a taste or a plan.
	Ground struct {
		Known, Rubs, Early, Talks       Phrase `slots:"name"`
		Kin                             Phrase `slots:"name relation"`
		Taste, Matters, Untold, Unasked Phrase
		Told                            Phrase `slots:"who"`
		Hosting, Standing               Phrase
	}
	// Life is answers about the speaker's past, meals and cares.
	Life struct {
		Tenure, NoDislikes, Untroubled, NotSo, Abroad, Platform Phrase
		WayBack, StartWith                                      Phrase `slots:"who"`
		CannotSay, Peckish, Fed, NoHours                        Phrase
		Dislikes                                                Phrase `slots:"things"`
		Dream, OnMind                                           Phrase `slots:"project"`
		Ate                                                     Phrase `slots:"dish meal"`
		AtePlain                                                Phrase `slots:"meal ago"`
		NotYet, Unrecalled                                      Phrase `slots:"meal"`
		Knocking                                                Phrase `slots:"hour"`
		Slept                                                   Phrase
	}
	// Counter is what is said to a customer.
	Counter struct {
		Order, Browse, Price, Busy, Quiet, NotMine, NoLoan, Cannot Phrase
		Wares                                                      Phrase `slots:"goods"`
		ComeBy                                                     Phrase `slots:"place"`
		Cafe, Pub                                                  Phrase
		Speciality, Usual                                          Phrase `slots:"dish"`
		Proud, Decent, CafeFood, CafeDrink, PubFood, PubDrink      Phrase
	}
	// Suggest is the filling in of a loose invitation.
	Suggest struct {
		Both, Instead Phrase `slots:"where"`
		Settled       Phrase `slots:"where"`
		Unsettled     Phrase
		FreeFrom      Phrase `slots:"when"`
		NotTheHour    Phrase
		NeverFree     Phrase
	}
	// Digest is the memory of a talk.
	Digest struct {
		Talked                                                   Phrase `slots:"people subject"`
		Chatted                                                  Phrase `slots:"people"`
		Election, Accepted, Declined, TheyAccepted, TheyDeclined Phrase
	}
	// View is an opinion formed in a talk.
	View struct {
		Rude, Kind Phrase `slots:"name"`
		Shared     Phrase `slots:"name interest"`
		Pleasant   Phrase `slots:"name job*"`
	}
	// Wonder is the questions that reflection starts from.
	Wonder struct {
		Person          Phrase `slots:"name"`
		Subject         Phrase `slots:"subject"`
		Project         Phrase `slots:"project"`
		Life, Possessed Phrase
	}
	// Insight is the conclusions of reflection.
	Insight struct {
		Unreliable, Unkind, Reliable, Kind, Distant, Amends           Phrase `slots:"name"`
		TallTales, Informed, Misgivings, Civic, Hospitable, Cherished Phrase `slots:"name"`
		GoodTalks, KeepAway, Anchor, Friend                           Phrase `slots:"name"`
		Kindred, NewInterest                                          Phrase `slots:"name interest"`
		Devoted                                                       Phrase `slots:"name project"`
		Regular                                                       Phrase `slots:"name at"`
		Ambition, TalkOfTown                                          Phrase `slots:"subject"`
		Possessed, PossessedAgain, Overcommitted, NewFaces, Belonging Phrase
		Dedicated, Calling                                            Phrase `slots:"project"`
		Restored                                                      Phrase `slots:"interest"`
	}
	// Summary is the self-summary.
	Summary struct {
		Name      Phrase `slots:"name job*"`
		Traits    Phrase `slots:"traits"`
		Interests Phrase `slots:"interests"`
		Project   Phrase `slots:"project"`
		Closest   Phrase `slots:"people"`
	}
	// Word is fragments of sentences.
	Word struct {
		Statement                                    Phrase `slots:"clause"`
		PastGathering                                Phrase `slots:"event where* host*"`
		MyRelation                                   Phrase `slots:"relation name"`
		You, Me, She, He, DoYouKnow, Home            Phrase
		Groceries, Medicine, Hardware, Because, Here Phrase
		Spell                                        Phrase `slots:"doing"`
		Someone, Stranger                            Phrase
		To                                           Phrase `slots:"place"`
		There                                        Phrase
	}
	// Time is loose times.
	Time struct {
		Morning, Afternoon, Evening, JustNow Phrase
		Today, Yesterday                     Phrase `slots:"part"`
		Tomorrow                             Phrase `slots:"part"`
		Weekday                              Phrase `slots:"day"`
		LongAgo                              Phrase `slots:"date"`
	}
	// Cue and Idiom are what is listened for.
	Cue   cues
	Idiom idioms
}

package llm

import (
	"context"
	"errors"
	"fmt"

	"ville/agents/llm/internal/form"
	"ville/agents/llm/internal/prose"
)

// ask puts a form to the model and returns a valid answer. An invalid one is
// sent back once, with what was wrong. deliver decides how hard to try the server.
func ask[A any](ctx context.Context, c *Client, a account, f form.Form[A], watch func(string), deliver func(context.Context, attempt) error) (A, error) {
	var none A
	if err := errors.Join(c.chat.needModel(), f.Err); err != nil {
		return none, err
	}
	k := call{account: a, prompt: f.Prompt, watch: watch}
	for repairing := false; ; repairing = true {
		var r reply
		err := deliver(ctx, func(ctx context.Context, base string) (err error) {
			r, err = c.complete(ctx, base, k)
			return err
		})
		if err != nil {
			if repairing {
				c.meter.count(a, Tally{Invalid: 1})
			}
			return none, err
		}
		answer, flaw := f.Read(r.text)
		switch {
		case flaw == nil && repairing:
			c.meter.count(a, Tally{Repaired: 1})
			return answer, nil
		case flaw == nil:
			c.meter.count(a, Tally{Valid: 1})
			return answer, nil
		case r.finish == "length":
			flaw = errors.New("it ran on too long")
		}
		c.log.invalid(a, flaw)
		if repairing {
			c.meter.count(a, Tally{Invalid: 1})
			return none, &Error{
				Cause:   ErrInvalid,
				Problem: c.keys.hide(fmt.Sprintf("%s twice gave an answer that could not be used (%s)", c.chat.model, prose.Clip(flaw.Error(), 160))),
				Fix:     "choose a larger model if this happens often",
			}
		}
		if k.prompt, err = c.prompts.Repair(f.Prompt, flaw); err != nil {
			return none, err
		}
	}
}

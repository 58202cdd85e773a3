package llm

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/llm/internal/prose"
)

const checkServer = "try again, and look at the server's own log if it goes on"

// diagnose names the cause of a failed request and its fix.
func (e *endpoint) diagnose(err error, secrets keys) *Error {
	var (
		failure     *Error
		refused     *refusal
		inStream    *openai.APIError
		certificate *tls.CertificateVerificationError
		wrapped     *url.Error
	)
	if errors.As(err, &wrapped) {
		err = wrapped.Err
	}
	switch {
	case errors.As(err, &failure):
		return failure
	case errors.As(err, &refused):
		return e.explain(refused, secrets)
	case errors.As(err, &inStream):
		return e.explain(&refusal{status: http.StatusOK, message: inStream.Message, code: fmt.Sprint(inStream.Code, " ", inStream.Type)}, secrets)
	case errors.Is(err, http.ErrSchemeMismatch):
		return e.failure(ErrAddress, "does not speak HTTPS", "begin "+e.urlFlag+" with http://")
	case errors.As(err, &certificate):
		return e.failure(ErrAddress, "has a certificate that is not trusted", "check "+e.urlFlag+", or install the certificate")
	case neverConnected(err):
		return e.failure(ErrUnreachable, "cannot be reached ("+innermost(err)+")", "start it, or check "+e.urlFlag+" and the network")
	}
	return e.failure(ErrServer, "broke off or garbled its answer ("+prose.Clip(secrets.hide(innermost(err)), 120)+")", checkServer)
}

func (e *endpoint) explain(r *refusal, secrets keys) *Error {
	said := strings.ToLower(secrets.hide(r.message + " " + r.code))
	cause, problem, fix := e.classify(r, said)
	// A refusal of the key often quotes a part of it.
	if message := prose.Clip(secrets.hide(r.message), 200); message != "" && r.status != http.StatusUnauthorized && !mentions(said, "key") {
		problem += fmt.Sprintf(" (%d: %s)", r.status, strings.TrimRight(message, "."))
	} else {
		problem += fmt.Sprintf(" (status %d)", r.status)
	}
	failure := e.failure(cause, problem, fix)
	failure.Status, failure.said, failure.retryAfter = r.status, said, r.retryAfter
	return failure
}

func (e *endpoint) classify(r *refusal, said string) (cause Cause, problem, fix string) {
	is := func(statuses ...int) bool { return slices.Contains(statuses, r.status) }
	switch {
	case is(http.StatusPaymentRequired) || mentions(said, "insufficient_quota", "insufficient balance", "insufficient credit", "no credit"):
		return ErrCredit, "says that the account has no credit", "add credit with the provider, or choose another server"
	case is(http.StatusTooManyRequests) || mentions(said, "rate limit", "rate_limit"):
		return ErrRateLimit, "is limiting the rate of calls", "lower --parallel, or let fewer residents think with the model"
	case is(http.StatusUnauthorized) && e.key == "":
		return ErrKey, "needs a key", "set OPENAI_API_KEY, or enter the key in the settings"
	case is(http.StatusUnauthorized) || mentions(said, "api key", "api_key"):
		return ErrKey, "refused the key", "check OPENAI_API_KEY or the key in the settings"
	case is(http.StatusForbidden) && mentions(said, "flagged", "moderation"):
		return ErrRefused, "would not take the prompt", "choose another model if it goes on"
	case is(http.StatusForbidden):
		return ErrKey, fmt.Sprintf("does not let this key use %q", e.model), "allow that with the provider, or change or leave out " + e.modelFlag
	case mentions(said, "context length", "context size", "context_length", "context window"):
		return ErrContext, "has too small a context for the prompt", "give each of its slots 4096 tokens or more"
	case mentions(said, "not support embedding", "not support chat", "not a chat model"):
		return ErrModel, fmt.Sprintf("cannot use %q for %s", e.model, e.service), "check " + e.modelFlag + " and " + e.urlFlag
	case mentions(said, "no endpoints found for") || mentions(said, "model") && r.status < 500 && !mentions(said, "/models") &&
		mentions(said, "not found", "not_found", "not exist", "not a valid", "invalid model", "unknown model", "no models", "deprecated", "decommissioned", "retired", "no longer"):
		return ErrModel, fmt.Sprintf("has no model %q", e.model), "install it there, or give " + e.modelFlag + " one of those that `ville doctor` lists"
	case mentions(said, "no endpoints found"):
		return ErrRefused, "has no provider for such a request", "choose another model"
	case is(http.StatusNotFound, http.StatusMethodNotAllowed) || r.status/100 == 3 || is(http.StatusOK) && r.foreign || mentions(said, "unexpected endpoint"):
		return ErrAddress, "does not offer " + e.service + " at that address", "check " + e.urlFlag
	case is(http.StatusServiceUnavailable):
		return ErrServer, "is loading the model or is overloaded", "wait a little"
	case r.status/100 == 4 && !is(http.StatusRequestTimeout, http.StatusConflict) || is(http.StatusNotImplemented):
		return ErrRefused, "refused the request", "check " + e.modelFlag + ", or update the server"
	}
	return ErrServer, "failed", checkServer
}

func (e *endpoint) tooSlow(timeout time.Duration) *Error {
	return e.failure(ErrTimeout, fmt.Sprintf("gave no answer within %s", timeout), "lower --parallel, or choose a smaller model")
}

func (e *endpoint) failure(cause Cause, problem, fix string) *Error {
	return &Error{Cause: cause, Problem: e.name() + " " + problem, Fix: fix}
}

func mentions(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

func neverConnected(err error) bool {
	var op *net.OpError
	return errors.As(err, &op) && (op.Op == "dial" || op.Op == "proxyconnect")
}

// innermost is the plain end of a chain such as "dial tcp ...: connection refused".
func innermost(err error) string {
	text := err.Error()
	if i := strings.LastIndex(text, ": "); i >= 0 {
		return text[i+2:]
	}
	return text
}

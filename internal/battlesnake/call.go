package battlesnake

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

// client follows no redirect, so a bot cannot send our requests to another host.
var client = &http.Client{
	Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 256, IdleConnTimeout: time.Minute},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

var errLate = errors.New("no reply")

// call makes one request, and returns the body of a timely 200 reply.
func call(ctx context.Context, method string, address *url.URL, body []byte, timeout time.Duration) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("%w in %v", errLate, timeout))
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	response, err := client.Do(req)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the connection closed with no reply")
	}
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), errors.Unwrap(err)) // the wrapper only repeats the URL
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxBody+1))
	switch {
	case err != nil:
		return nil, cmp.Or(context.Cause(ctx), err)
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("status %d", response.StatusCode)
	case len(answer) > maxBody:
		return nil, errors.New("the reply is over 1 MiB")
	}
	return answer, nil
}

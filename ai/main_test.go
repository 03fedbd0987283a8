package ai

import "context"

var background = context.Background()

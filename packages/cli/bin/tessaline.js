#!/usr/bin/env node
// Package managers link a program at install time, before dist exists in a checkout.
import '../dist/bin.js'

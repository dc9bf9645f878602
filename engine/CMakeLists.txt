ringside_library(support DEPENDS fmt::fmt Threads::Threads)
ringside_library(rules HOT DEPENDS ringside_support)

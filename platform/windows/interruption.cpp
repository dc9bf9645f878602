#include "platform/interruption.h"

#include "platform/windows/pipe.h"

namespace ringside {

Interruption::Interruption() : flag_(std::make_unique<Flag>()) {}
Interruption::~Interruption() = default;

void Interruption::raise() const { SetEvent(flag_->event.get()); }

bool Interruption::is_raised() const { return WaitForSingleObject(flag_->event.get(), 0) == WAIT_OBJECT_0; }

}  // namespace ringside

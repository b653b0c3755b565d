#pragma once

#include <QEvent>
#include <QObject>

#include <functional>

namespace ql {

/// Calls `react` whenever `target` gets an event of that type, for as long as `target` lives.
void onEvent(QObject* target, QEvent::Type type, std::function<void()> react);

} // namespace ql

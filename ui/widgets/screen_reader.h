#pragma once

class QLabel;

namespace ql::parts {

/// Call it before the first window is made.
void prepareForScreenReaders();

/// Has a screen reader read the label now, wherever the focus is.
void announce(QLabel& label);

} // namespace ql::parts

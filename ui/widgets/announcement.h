#pragma once

class QLabel;

namespace ql::parts {

/// Has a screen reader read the label now, wherever the focus is.
void announce(QLabel& label);

} // namespace ql::parts

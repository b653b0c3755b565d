#pragma once

class QWidget;

namespace ql {

class Marking;

/// Which lessons and which try count, and the scale of grades.
void showGradingDialog(QWidget* parent, Marking& marking);

} // namespace ql

#pragma once

class QWidget;

namespace ql {

void showHelp(QWidget* parent);

} // namespace ql

#pragma once

class QWidget;

namespace ql {

class Workbench;

/// Asks for a server. Nothing that is typed here is stored.
void showConnectDialog(Workbench& workbench, QWidget* parent);

} // namespace ql

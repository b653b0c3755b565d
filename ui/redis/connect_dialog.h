#pragma once

class QWidget;

namespace ql {

class Launcher;

/// Asks for a server. Nothing that is typed here is stored.
void showConnectDialog(Launcher& launcher, QWidget* parent);

} // namespace ql

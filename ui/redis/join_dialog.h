#pragma once

#include "core/redis/address.h"

class QWidget;

namespace ql {

class Launcher;

/// What a student types as the address: no more than is needed.
QString joinAddressText(const redis::Address& address);
/// Where a student finds the dialog.
QString joinWayText();

/// Asks for what the projector shows, and stays open until the class's server has let the student in.
void showJoinDialog(Launcher& launcher, QWidget* parent);

} // namespace ql

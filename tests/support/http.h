#pragma once

#include <QByteArray>

#include <cstdint>
#include <functional>

namespace ql::test {

/// As the students' page sends it.
QByteArray httpPost(const QByteArray& path, const QByteArray& seat, const QByteArray& body);

/// Sends any bytes to the test's own server on loopback. Returns all that comes back, and throws unless it hangs up.
/// The server sees an end that comes at once with the bytes only at its timeout. So bytes that may not ask it to hang
/// up need another exchange `meanwhile`.
QByteArray httpExchange(std::uint16_t port, const QByteArray& bytes, const std::function<void()>& meanwhile = [] {});

/// 0 for no reply.
int statusOf(const QByteArray& reply);
QByteArray bodyOf(const QByteArray& reply);

} // namespace ql::test

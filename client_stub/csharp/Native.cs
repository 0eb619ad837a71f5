using System;
using System.Runtime.InteropServices;

namespace Ghould
{
    // Text comes back as IntPtr, because the marshaller would free a string.
    internal static class Native
    {
        const string Library = "ghould_client";

        public sealed class Handle : SafeHandle
        {
            public Handle() : base(IntPtr.Zero, true) { }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                ghould_destroy(handle);
                return true;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Picture
        {
            public double Tick;
            public IntPtr Entities, Events, Doors;
            public uint EntityCount, EventCount, DoorCount, Player;
            public int AlertLevel;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Session
        {
            public IntPtr LevelName, Secret;
            public ulong LevelHash;
            public int TickRate;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Bytes
        {
            public IntPtr Data;
            public uint Size;
        }

        [DllImport(Library)] public static extern IntPtr ghould_last_error();
        [DllImport(Library)]
        public static extern Handle ghould_join([In] ref Options options, [In] ref Request request);
        [DllImport(Library)]
        public static extern bool ghould_update(
            Handle client, ref PlayerInput input, out Picture picture);
        [DllImport(Library)] public static extern Status ghould_status(Handle client);
        [DllImport(Library)] public static extern IntPtr ghould_end_reason(Handle client);
        [DllImport(Library)]
        public static extern bool ghould_session(Handle client, out Session session);
        [DllImport(Library)]
        public static extern bool ghould_link_quality(Handle client, out LinkQuality quality);
        [DllImport(Library)] public static extern IntPtr ghould_player_name(Handle client, uint id);
        [DllImport(Library)] public static extern float ghould_closing_in(Handle client);
        [DllImport(Library)] public static extern IntPtr ghould_match_name(Handle client);
        [DllImport(Library)]
        public static extern bool ghould_mode_state(Handle client, out Bytes state);
        [DllImport(Library)] public static extern uint ghould_message_count(Handle client);
        [DllImport(Library)]
        public static extern bool ghould_message(Handle client, uint index, out Bytes message);
        [DllImport(Library)]
        public static extern bool ghould_send_message(Handle client, byte[] data, uint size);
        [DllImport(Library)] static extern void ghould_destroy(IntPtr client);
    }
}

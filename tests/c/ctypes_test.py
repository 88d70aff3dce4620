#!/usr/bin/env python3
"""Loads the shared library as another language would, draws a sphere and a light, and checks pixels.

    tests/c/ctypes_test.py PATH/libfog_spheres_c.so

The structs below are written out by hand, as of version 1.1. Never bring them up to date: they
stand for a program that was built then, which every later library must still serve.
"""
import math
import sys
import unittest
from ctypes import (CDLL, CFUNCTYPE, Structure, byref, c_char, c_char_p, c_float, c_int, c_int32,
                    c_size_t, c_uint32, c_void_p, sizeof)

SIZE = 129
HALF_WIDTH = 4.0  # of the view, in world units


class Result(Structure):
    _fields_ = [("code", c_int32), ("message", c_char * 508)]


class Sphere(Structure):
    _fields_ = [("position", c_float * 3), ("radius", c_float), ("color", c_float * 3),
                ("intensity", c_float)]


class Light(Structure):
    _fields_ = [("struct_size", c_uint32), ("position", c_float * 3), ("range", c_float),
                ("color", c_float * 3), ("intensity", c_float), ("direction", c_float * 3),
                ("inner_cone_angle", c_float), ("outer_cone_angle", c_float),
                ("source_radius", c_float)]


class Frame(Structure):
    _fields_ = [("struct_size", c_uint32), ("view", c_float * 16), ("projection", c_float * 16),
                ("depth_texture", c_uint32), ("color_texture", c_uint32),
                ("depth_layer", c_int32), ("color_layer", c_int32),
                ("has_viewport", c_int32), ("viewport", c_int32 * 4),
                ("depth_convention", c_int32 * 9),
                ("has_logarithmic_depth", c_int32), ("logarithmic_depth", c_float * 2),
                ("ignore_clip_planes", c_int32), ("intensity", c_float), ("scattering", c_float)]


def open_hidden_window():
    """Makes an OpenGL 4.5 context current, and returns its loader."""
    egl = CDLL("libEGL.so.1")
    for name in ("GetPlatformDisplay", "CreatePbufferSurface", "CreateContext", "GetProcAddress"):
        getattr(egl, "egl" + name).restype = c_void_p
    surfaceless, opengl_api, none = 0x31DD, 0x30A2, 0x3038
    surface_type, pbuffer, renderable_type, opengl = 0x3033, 1, 0x3040, 8
    red_size, depth_size, width, height, major, minor = 0x3024, 0x3025, 0x3057, 0x3056, 0x3098, 0x30FB

    def attributes(*values):
        return (c_int * (len(values) + 1))(*values, none)

    display = c_void_p(egl.eglGetPlatformDisplay(surfaceless, None, None))
    egl.eglInitialize(display, None, None)
    egl.eglBindAPI(opengl_api)
    config = c_void_p()
    wanted = attributes(surface_type, pbuffer, renderable_type, opengl, red_size, 8, depth_size, 24)
    egl.eglChooseConfig(display, wanted, byref(config), 1, byref(c_int()))
    surface = c_void_p(egl.eglCreatePbufferSurface(display, config, attributes(width, SIZE, height, SIZE)))
    context = c_void_p(egl.eglCreateContext(display, config, None, attributes(major, 4, minor, 5)))
    if not context or not egl.eglMakeCurrent(display, surface, surface, context):
        raise RuntimeError("EGL gives no OpenGL 4.5 context")
    return CFUNCTYPE(c_void_p, c_char_p, c_void_p)(lambda name, user: egl.eglGetProcAddress(name))


class FromPython(unittest.TestCase):
    library_path = None

    def call(self, name, *arguments):
        function = getattr(self.library, "fog_spheres_" + name)
        function.restype = Result
        return function(*arguments)

    def succeed(self, name, *arguments):
        result = self.call(name, *arguments)
        self.assertEqual((result.code, result.message), (0, b""))

    def default(self, kind):
        value = kind()
        fill = getattr(self.library, "fog_spheres_default_" + kind.__name__.lower())
        fill(byref(value), c_size_t(sizeof(value)))
        return value

    def setUp(self):
        self.library = CDLL(self.library_path)
        self.gl = CDLL("libOpenGL.so.0")
        self.fog = c_void_p()
        self.succeed("new_context", open_hidden_window(), None, None, byref(self.fog))

    def tearDown(self):
        self.succeed("destroy", self.fog)
        self.library.fog_spheres_delete_context(self.fog)

    def assert_color(self, x, y, expected):
        """Checks the pixel in front of the world's (x, y)."""
        rgb, gl_float = 0x1907, 0x1406
        column, row = (int((value / HALF_WIDTH + 1) / 2 * SIZE) for value in (x, y))
        seen = (c_float * 3)()
        self.gl.glReadPixels(column, row, 1, 1, rgb, gl_float, seen)
        for channel in range(3):
            self.assertAlmostEqual(seen[channel], expected[channel], delta=0.01)

    def test_pixels(self):
        sphere = Sphere((-2, 1, -5), 1.5, (1, 0.5, 0.25), 0.8)
        light = self.default(Light)
        light.position = (2, -1, -5)
        light.color = (0.5, 1, 0.25)
        light.range, light.source_radius = 1, 0.5
        frame = self.default(Frame)
        frame.view = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
        scale = 1 / HALF_WIDTH  # orthographic, 10 units deep
        frame.projection = (scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, -0.2, 0, 0, 0, -1, 1)
        frame.scattering = 2

        color_and_depth = 0x4100
        self.gl.glClear(color_and_depth)
        self.succeed("upload_spheres", self.fog, byref(sphere), c_size_t(1))
        self.succeed("upload_lights", self.fog, byref(light), c_size_t(1))
        self.succeed("render", self.fog, byref(frame))

        steps = 1000
        through_light = sum((1 - r**4) / (r**2 + light.source_radius**2) * 2 / steps
                            for r in ((step + 0.5) / steps for step in range(steps)))
        glow = through_light * frame.scattering / (4 * math.pi)
        self.assert_color(-2, 1, [0.8 * channel for channel in sphere.color])
        self.assert_color(2, -1, [glow * channel for channel in light.color])
        self.assert_color(2, 3, [0, 0, 0])

    def test_error(self):
        invalid_matrix = 10
        result = self.call("render", self.fog, byref(self.default(Frame)))
        self.assertEqual(result.code, invalid_matrix)
        self.assertIn(b"view", result.message)


if __name__ == "__main__":
    FromPython.library_path = sys.argv.pop(1)
    unittest.main()
